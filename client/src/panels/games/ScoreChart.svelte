<script lang="ts">
  import { listsText } from '../../text/lists.ts';

  /** The shots of some wins, oldest first. Fewer is better, so a line that falls is progress. */
  const { scores }: { scores: number[] } = $props();

  const fewest = $derived(Math.min(...scores));
  const most = $derived(Math.max(...scores));
  /** In per cent of the plot, which stretches while its dots and figures keep their shape. */
  const points = $derived(
    scores.map((score, index) => ({
      x: (100 * index) / (scores.length - 1),
      y: most === fewest ? 100 : (100 * (most - score)) / (most - fewest),
      best: score === fewest,
    })),
  );
</script>

<div class="chart" role="img" aria-label={listsText().chartOf(scores)}>
  <div class="scale note"><span>{most > fewest ? most : ''}</span><span>{fewest}</span></div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    </svg>
    {#each points as { x, y, best }, index (index)}
      <span class={{ best }} style:left="{x}%" style:top="{y}%"></span>
    {/each}
  </div>
</div>

<style>
  .chart {
    display: flex;
    gap: var(--space-3);
    height: 6.5rem;
  }
  .scale {
    display: grid;
    align-content: space-between;
    line-height: 1rem;
    text-align: right;
  }
  .plot {
    position: relative;
    flex: 1;
    margin: 0.5rem 0.4rem 0.5rem 0;
    border-block: 1px dashed var(--line);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polyline {
    fill: none;
    stroke: var(--teal);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .plot span {
    position: absolute;
    border: 0.2rem solid var(--teal);
    border-radius: 50%;
    translate: -50% -50%;
  }
  .plot .best {
    border: 0.35rem solid var(--signal);
  }
</style>
