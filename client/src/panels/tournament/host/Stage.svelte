<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A page that fills the window, and whose letters grow with it, as a projector needs. */
  const { top, children, bottom }: { top: Snippet; children: Snippet; bottom?: Snippet } = $props();
</script>

<div class="stage">
  <div class="top">{@render top()}</div>
  <div class="middle">{@render children()}</div>
  {@render bottom?.()}
</div>

<style>
  .stage {
    --margin: max(var(--space-3), 2vw);
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-height: calc(100svh - var(--bar));
    padding: 0.5em var(--margin) 0;
    font-size: max(1rem, min(2.9vh, 1.65vw));
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.2em;
    align-items: center;
    justify-content: space-between;
  }
  .top :global(h1) {
    min-width: 0;
    font-size: 1.6em;
  }
  .middle {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .stage :global(dialog) {
    font-size: 1rem;
  }
</style>
