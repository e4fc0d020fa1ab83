<script lang="ts">
  import { heatCells, HEAT_STEPS, type Drawing } from './drawing.ts';

  /** The scale of a drawing's heat map, from its lowest figure to its highest. */
  type Props = { label: string; drawing: Drawing; format: (share: number) => string };
  const { label, drawing, format }: Props = $props();

  const cells = $derived(heatCells(drawing).sort((a, b) => a.chance - b.chance));
  const [low, high] = $derived([cells[0], cells.at(-1)]);
</script>

{#if low && high}
  <p class="note">
    {label}
    <span class="scale">
      {#if low.step < high.step}{format(low.chance)}{/if}
      <span class="steps">
        {#each { length: HEAT_STEPS }, step}
          {#if step >= low.step && step <= high.step}<i style:background="var(--heat-{step})"></i>{/if}
        {/each}
      </span>
      {format(high.chance)}
    </span>
  </p>
{/if}

<style>
  p,
  span {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  p {
    flex-wrap: wrap;
    column-gap: var(--space-3);
    font-size: 0.8125rem;
  }
  .scale {
    gap: var(--space-1);
    white-space: nowrap;
  }
  .steps {
    box-shadow: 0 0 0 1px var(--edge);
    forced-color-adjust: none;
  }
  i {
    width: min(0.8rem, 4vw);
    height: 0.65rem;
  }
</style>
