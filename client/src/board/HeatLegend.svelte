<script lang="ts">
  import { HEAT_STEPS } from './drawing.ts';

  /** A heat map's scale, between the words for its two ends. */
  const { label, low, high }: { label: string; low: string; high: string } = $props();
</script>

<p class="note">
  {label}
  <span class="scale">
    {low}
    <span class="steps">
      {#each { length: HEAT_STEPS }, step}<i style:background="var(--heat-{step})"></i>{/each}
    </span>
    {high}
  </span>
</p>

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
    width: 0.8rem;
    height: 0.65rem;
  }
</style>
