<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import FleetBar from '../../board/FleetBar.svelte';
  import { notices } from '../../state/app.ts';
  import type { Solving } from '../../state/practice/solving.svelte.ts';
  import { fleetStatus } from '../../state/room/drawings.ts';
  import { t } from '../../text/language.svelte.ts';
  import { puzzleText, tellHint } from '../../text/puzzle.ts';
  import Confetti from '../common/Confetti.svelte';
  import PuzzleGrid from './PuzzleGrid.svelte';

  /** A puzzle with its fleet, its tools and its hint. `children` stand beside it. */
  const { solving, children }: { solving: Solving; children: Snippet } = $props();
  const words = $derived(puzzleText());
  const { puzzle, progress, hint } = $derived(solving);
  const fleet = $derived(fleetStatus(puzzle.fleet, progress.ships));
  const left = $derived(fleet.filter(({ sunk }) => !sunk).map(({ length }) => length));
  const wasSolved = untrack(() => progress.solved);
  const told = $derived(progress.solved ? words.solved : hint ? tellHint(puzzle, hint) : words.how);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey)) solving.undo();
  }
</script>

<svelte:window {onkeydown} />
<div class="sheet">
  <div class="stack rows">
    <div class="fleet"><FleetBar ships={fleet} afloat={left.length} label={words.left(left)} /></div>
    <PuzzleGrid {solving} />
  </div>
  <div class="stack">
    <div class="row screen-only tools">
      {#if !progress.solved}
        <button
          class="button main"
          onclick={() => solving.askHint().catch(() => notices.warn(t().frame.loadFailed))}
        >
          {words.hint[!hint ? 'ask' : 'mistake' in hint ? 'erase' : hint.stage]}
        </button>
      {/if}
      <button class="button" aria-disabled={!solving.canUndo} onclick={() => solving.undo()}>
        {words.undo}
      </button>
      <button class="button" aria-disabled={solving.marks.length === 0} onclick={() => solving.clear()}>
        {words.clear}
      </button>
    </div>
    <p
      class={['told screen-only', { note: !hint && !progress.solved, solved: progress.solved }]}
      role="status"
    >
      {told}
    </p>
    {@render children()}
  </div>
</div>
{#if progress.solved && !wasSolved}<Confetti />{/if}

<style>
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 34rem);
    gap: var(--space-1) var(--space-5);
    justify-content: center;
  }

  .fleet {
    --pip: 1.1rem;

    display: grid;
    justify-content: center;
  }

  .tools .button {
    flex: 1 1 auto;
  }

  .tools .main {
    min-width: 7.5em;
  }

  .told {
    min-height: 4.2rem;
  }

  .solved {
    font: 600 1.5rem var(--serif);
  }

  @media screen and (width >= 52rem) {
    .sheet {
      grid-template-columns: minmax(0, max(22rem, 100svh - 11rem)) 21rem;
    }
  }
</style>
