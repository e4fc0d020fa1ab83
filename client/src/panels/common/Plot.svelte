<script lang="ts">
  /** Values from round to round or from game to game, where null is an absence. `guides` are labelled levels beside them. */
  type Props = {
    values: (number | null)[];
    label: string;
    range: [low: number, high: number];
    guides?: { name: string; value: number }[];
    small?: boolean;
  };
  const { values, label, range, guides = [], small = false }: Props = $props();

  const [width, height, edge] = $derived(small ? [72, 22, 3] : [320, 130, 9]);
  const right = $derived(width - (guides.length > 0 ? 66 : edge));
  const x = (index: number): number =>
    edge + (right - edge) * (values.length > 1 ? index / (values.length - 1) : 0.5);
  function y(value: number): number {
    const [low, high] = range;
    return (
      height - edge - ((height - 2 * edge) * (Math.min(high, Math.max(low, value)) - low)) / (high - low)
    );
  }
  const line = $derived(
    values
      .map((value, index) =>
        value === null ? '' : `${(values[index - 1] ?? null) === null ? 'M' : 'L'}${x(index)} ${y(value)}`,
      )
      .join(''),
  );
  /** Labels that would overlap are moved apart, downwards. */
  const labelled = $derived(
    guides
      .toSorted((a, b) => b.value - a.value)
      .reduce<{ name: string; value: number; at: number }[]>(
        (placed, guide) => [
          ...placed,
          { ...guide, at: Math.max(y(guide.value), (placed.at(-1)?.at ?? -Infinity) + 12) },
        ],
        [],
      ),
  );
</script>

<svg class={{ small }} role="img" aria-label={label} viewBox="0 0 {width} {height}">
  <path class="floor" d="M0 {height - edge}H{right}" />
  {#each labelled as { name, value, at } (name)}
    <path class="guide" d="M0 {y(value)}H{right}" />
    <text x={right + 8} y={at + 3.5}>{name}</text>
  {/each}
  <path class="line" d={line} />
  {#each values as value, index (index)}
    {#if value !== null}<circle cx={x(index)} cy={y(value)} r={small ? 1.8 : 3} />{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 30rem;
    fill: none;
  }
  .small {
    width: 4.5rem;
  }
  .floor {
    stroke: var(--line);
  }
  .guide {
    stroke: var(--edge);
    stroke-dasharray: 3 3;
  }
  .line {
    stroke: var(--teal);
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--teal);
  }
  circle:last-of-type {
    fill: var(--signal);
  }
  text {
    fill: var(--soft);
    font-size: 11px;
  }
</style>
