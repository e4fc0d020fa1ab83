<script lang="ts">
  import { t } from '../../text/language.svelte.ts';

  /** Stands in for what could not be loaded or drawn, so it uses no other component. */
  const { text, inline = false }: { text: string; inline?: boolean } = $props();

  let dismissed = $state(false);
</script>

{#if !dismissed}
  <div class={inline ? 'floating' : 'page'}>
    <div class="card stack" role="alert">
      <svelte:element this={inline ? 'p' : 'h1'}>{text}</svelte:element>
      {#if !inline}<p>{t().failure.safe}</p>{/if}
      <button class="button main" onclick={() => location.reload()}>{t().frame.reload}</button>
      {#if inline}<button class="button" onclick={() => (dismissed = true)}>{t().frame.close}</button>{/if}
    </div>
  </div>
{/if}

<style>
  .page {
    max-width: 28rem;
    padding-top: 6vh;
  }
  /* The place of a missing detail may be no larger than a button. */
  .floating {
    position: fixed;
    inset: var(--space-2) var(--space-2) auto;
    z-index: 20;
    max-width: 22rem;
    margin-inline: auto;
  }
  .card {
    text-align: center;
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
