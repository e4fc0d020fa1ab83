<script lang="ts">
  import { formatCell, type Game } from '@plouf/shared';
  import { summarize } from '@plouf/shared/solver';
  import type { Analysis } from '../../state/room/analysis.svelte.ts';
  import type { Playhead } from '../../state/room/playhead.svelte.ts';
  import { percent, r, signed, type Fortune } from '../../text/review.ts';
  import LuckChart from './LuckChart.svelte';

  /** One seat's whole game, as far as the solver has come. `who` is null for the viewer. */
  type Props = { game: Game; who: string | null; analysis: Analysis; playhead: Playhead };
  const { game, who, analysis, playhead }: Props = $props();

  const { reviews, admiralShots, failed } = $derived(analysis);
  const moveCount = $derived(playhead.stops.length - 1);
  const done = $derived(reviews.length === moveCount);
  const summary = $derived(summarize(reviews));
  const fortune = $derived<Fortune>(summary.luck > 1 ? 'lucky' : summary.luck < -1 ? 'unlucky' : 'even');
  const wasted = $derived(reviews.filter((review) => review.wasted > 0).toSorted((a, b) => a.move - b.move));

  function show(move: number): void {
    playhead.goTo(playhead.stops.indexOf(move));
    scrollTo(0, 0);
  }
</script>

<div role="status">
  {#if failed}
    <p class="problem">{r().failed}</p>
  {:else if moveCount === 0}
    <p>{r().noShots}</p>
  {:else if done}
    <p>{r().verdict(who, fortune, signed(summary.luck), percent(summary.skill))}</p>
  {/if}
</div>
{#if !done && !failed}
  <label class="note">
    {r().progress(reviews.length, moveCount)}<progress value={reviews.length} max={moveCount}></progress>
  </label>
{/if}

{#if reviews.length > 0}
  <dl>
    <div>
      <dt>{r().luck}</dt>
      <dd>{signed(summary.luck)}</dd>
    </div>
    <div>
      <dt>{r().skill}</dt>
      <dd>{percent(summary.skill)}</dd>
    </div>
    {#if admiralShots !== null}
      <div title={r().admiralSentence(admiralShots)}>
        <dt>{r().admiralNeeds}</dt>
        <dd>{admiralShots}</dd>
      </div>
    {/if}
  </dl>
  <LuckChart
    running={summary.running}
    at={summary.running.filter(({ move }) => move < playhead.move).length}
  />
{/if}

{#if done && moveCount > 0}
  <div class="row">
    <p>{r().wasted(summary.wasted)}</p>
    {#each wasted as { move, shots } (move)}
      <button class="button small" onclick={() => show(move)}>
        {shots.flatMap((shot) => (shot.impossible ? [formatCell(game.rules, shot)] : [])).join(' ')}
      </button>
    {/each}
  </div>
  <p class="note">{r().legend} {summary.exact ? '' : r().estimate}</p>
{/if}

<style>
  p {
    font-size: 0.9375rem;
  }
  .note {
    font-size: 0.8125rem;
  }
  progress {
    display: block;
    width: 100%;
  }
  dl {
    display: flex;
    gap: var(--space-2);
  }
  dl div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-small);
    background: var(--paper);
    text-align: center;
  }
  dt {
    color: var(--soft);
    font-size: 0.75rem;
  }
  dd {
    font: 600 1.4rem / 1.3 var(--serif);
    white-space: nowrap;
  }
  .row {
    gap: var(--space-1);
  }
  .row p {
    width: 100%;
  }
  .small {
    min-height: 1.75rem;
  }
</style>
