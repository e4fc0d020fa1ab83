<script lang="ts">
  import type { Rules } from '@plouf/shared';
  import type { Mistake } from '@plouf/shared/solver';
  import type { Playhead } from '../../state/room/review/playhead.svelte.ts';
  import { percent, reviewText, tellReason } from '../../text/review.ts';
  import { labelCell } from '../../text/names.ts';

  /** The shots to learn from, each one tap from its position. */
  type Props = {
    rules: Rules;
    mistakes: Mistake[];
    playhead: Playhead;
    onshow: (move: number, retry: boolean) => void;
  };
  const { rules, mistakes, playhead, onshow }: Props = $props();
</script>

<ol class="stack rows">
  {#each mistakes as { move, cell, chance, better, betterChance, reason } (move)}
    {const number = $derived(playhead.stops.indexOf(move) + 1)}
    {const current = $derived(move === playhead.move)}
    <li class={{ current }}>
      <button class="shot" aria-current={current} onclick={() => onshow(move, false)}>
        <strong>
          {reviewText().shotAt(number, labelCell(rules, cell))} <span>({percent(chance)})</span>
        </strong>
        <span>{tellReason(rules, reason)}</span>
        <span class={['better', { withheld: current && playhead.retry }]}>
          {reviewText().better(labelCell(rules, better), percent(betterChance))}
        </span>
      </button>
      <button
        class="button small"
        aria-label={reviewText().retryMove(number)}
        onclick={() => onshow(move, true)}
      >
        {reviewText().retry}
      </button>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding-right: var(--space-2);
    border: 1.5px solid transparent;
    border-radius: var(--radius-small);
    background: var(--paper);
  }
  li > .button {
    margin: var(--space-1) 0 var(--space-1) auto;
  }
  .current {
    border-color: var(--ink);
  }
  .shot {
    display: grid;
    flex: 1 1 9rem;
    min-width: 0;
    padding: var(--space-1) var(--space-2);
    border-radius: inherit;
    font-size: 0.875rem;
    line-height: 1.3;
    text-align: start;
  }
  strong {
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
  strong span {
    font-weight: 400;
  }
  .better {
    color: var(--teal);
    font-weight: 600;
  }
  .withheld {
    visibility: hidden;
  }
</style>
