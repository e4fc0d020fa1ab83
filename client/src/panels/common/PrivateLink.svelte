<script lang="ts">
  import { formatPrivateFragment, type Credentials } from '../../state/session/private-link.ts';
  import { t } from '../../text/language.svelte.ts';
  import LinkCard from './LinkCard.svelte';

  /** The link that carries a player to `path` in another browser. It stays off the screen until asked for. */
  const { credentials, path }: { credentials: Credentials; path: string } = $props();
  let shown = $state(false);
</script>

<button class="button small" aria-expanded={shown} onclick={() => (shown = !shown)}>
  {t().link.showPrivate}
</button>
{#if shown}<LinkCard path={path + formatPrivateFragment(credentials)} label={t().link.private} />{/if}
