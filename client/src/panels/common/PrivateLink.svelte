<script lang="ts">
  import { privateFragment, type Sailor } from '../../state/identity.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import LinkCard from './LinkCard.svelte';

  /** The link that carries a player to `path` in another browser. It stays off the screen until asked for. */
  const { sailor, path }: { sailor: Sailor; path: string } = $props();
  let shown = $state(false);
</script>

<button class="button small" aria-expanded={shown} onclick={() => (shown = !shown)}>
  {t().link.showPrivate}
</button>
{#if shown}<LinkCard path={path + privateFragment(sailor)} label={t().link.private} />{/if}
