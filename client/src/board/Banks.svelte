<script lang="ts">
  import { UNIT } from './drawing.ts';

  /** A river's water between its two banks, which are `bank` cells deep. `wooded` puts trees behind the labels too. */
  type Props = { cells: number; bank: number; upright?: boolean; wooded?: boolean };
  const { cells, bank, upright = false, wooded = false }: Props = $props();

  const depth = $derived(bank * UNIT);
  const [along, across] = $derived([cells * UNIT, UNIT + 2 * depth]);
  const steps = $derived(Array.from({ length: cells }, (_, index) => index));

  /** A number from 0 to 1 that looks random and is the same at every visit. */
  const wobble = (index: number): number => ((index * 37 + 11) % 23) / 22;

  function shore(phase: number): string {
    const bends = steps.map(
      (index) => `q${UNIT / 2} ${(index % 2 ? -1 : 1) * (6 + 12 * wobble(index + phase))} ${UNIT} 0`,
    );
    return `M-20-20V${depth - 14}H0${bends.join('')}h20V-20Z`;
  }
</script>

{#snippet side(phase: number, trees: boolean)}
  <path class="land" d={shore(phase)} />
  {#each trees ? steps.filter((index) => wobble(index + phase) > 0.3) : [] as index (index)}
    {const x = $derived((index + wobble(index * 3 + phase)) * UNIT)}
    {const y = $derived(depth * (0.18 + 0.14 * wobble(index * 5)))}
    <g class="trees" transform="translate({x} {y}) scale({Math.min(depth / 62, 1.9)})">
      <circle r={10 + 8 * wobble(index)} />
      <circle cx="19" cy="7" r="10" />
    </g>
  {/each}
{/snippet}

<svg
  viewBox={upright ? `0 0 ${across} ${along}` : `0 0 ${along} ${across}`}
  preserveAspectRatio="none"
  aria-hidden="true"
>
  <g transform={upright ? 'matrix(0 1 1 0 0 0)' : `matrix(1 0 0 -1 0 ${across})`}>
    <rect class="water" width={along} height={across} />
    {@render side(0, wooded)}
    <g transform="matrix(1 0 0 -1 0 {across})">{@render side(5, true)}</g>
    {#each steps as index (index)}
      <path
        class="current"
        d="M{index * UNIT + 22 + 16 * wobble(index)} {depth + 16 + 68 * wobble(index * 7)}q10-7 20 0t20 0"
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .water {
    fill: var(--water);
  }
  .land {
    fill: var(--bank);
    stroke: var(--sand);
    stroke-width: 9;
  }
  .trees {
    fill: var(--tree);
  }
  .current {
    fill: none;
    stroke: var(--foam);
    stroke-width: 3;
    stroke-linecap: round;
    opacity: 0.5;
  }
</style>
