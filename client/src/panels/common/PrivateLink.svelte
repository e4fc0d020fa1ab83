<script lang="ts">
  import { formatPrivateFragment, type Credentials } from '../../state/session/private-link.ts';
  import { privateLinkText } from '../../text/private-link.ts';
  import LinkCard from './LinkCard.svelte';

  /** The link that carries a player to `path` in another browser. It stays off the screen until asked for. */
  const { credentials, path }: { credentials: Credentials; path: string } = $props();
  let shown = $state(false);
</script>

<button class="button small" aria-expanded={shown} onclick={() => (shown = !shown)}>
  {privateLinkText().showPrivate}
</button>
{#if shown}<LinkCard
    path={path + formatPrivateFragment(credentials)}
    label={privateLinkText().private}
  />{/if}
