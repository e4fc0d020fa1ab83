<script lang="ts">
  import { hasCell, type Shot, type Size } from '@plouf/shared';
  import { untrack, type Snippet } from 'svelte';
  import type { Drawing } from './drawing.ts';

  /** Jolts a board when a shot strikes, and calls out `cry` when one sinks a ship. */
  type Props = { size: Size; drawing: Drawing; cry: string; children: Snippet };
  const { size, drawing, cry, children }: Props = $props();

  let holder: HTMLElement;
  let width = $state(0);
  let sinking = $state.raw<Shot>();
  let drawn = untrack(() => drawing.shots.length);

  $effect(() => {
    const { shots, last } = drawing;
    const struck = shots.slice(drawn).filter((shot) => shot.result !== 'miss' && hasCell(last, shot));
    drawn = shots.length;
    if (struck.length === 0 || matchMedia('(prefers-reduced-motion)').matches) return;
    const sunk = struck.find((shot) => shot.result === 'sunk');
    if (sunk) sinking = sunk;
    const force = sunk ? 6 : 3;
    holder.animate(
      { translate: [0, 1, -0.7, 0.4, -0.2, 0].map((swing) => `${(swing * force) / 2}px ${swing * force}px`) },
      { delay: 120, duration: 200 + 30 * force },
    );
  });
</script>

<div bind:this={holder} bind:clientWidth={width}>
  {@render children()}
  {#if sinking}
    {#key sinking}
      <!-- In the half of the board where the ship is not. -->
      {const early = $derived(size.height > 1 ? sinking.y < size.height / 2 : sinking.x < size.width / 2)}
      <strong
        aria-hidden="true"
        style:top={early ? '78%' : '24%'}
        style:font-size="{Math.min(width / 8, 48)}px"
        onanimationend={() => (sinking = undefined)}
      >
        {cry}
      </strong>
    {/key}
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  strong {
    position: absolute;
    left: 50%;
    padding: 0 0.45em;
    border-radius: 0.25em;
    background: var(--signal);
    box-shadow:
      0 0 0 0.07em var(--paper),
      var(--lift);
    color: var(--on-signal);
    font: 600 1em / 1.3 var(--serif);
    white-space: nowrap;
    pointer-events: none;
    opacity: 0;
    translate: -50% -50%;
    rotate: -5deg;
    animation: stamp 0.95s 0.15s ease-out;
  }
  @keyframes stamp {
    from {
      scale: 1.25;
    }
    15%,
    80% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
