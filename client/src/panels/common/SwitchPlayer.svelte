<script lang="ts">
  import { identity } from '../../state/app.ts';
  import { type Credentials } from '../../state/session/private-link.ts';
  import { t } from '../../text/language.svelte.ts';
  import { isolate } from '../../text/names.ts';
  import Dialog from './Dialog.svelte';
  import PrivateLink from './PrivateLink.svelte';

  const { incoming }: { incoming: Credentials } = $props();
</script>

<Dialog title={t().link.switchTitle(isolate(incoming.name))} onclose={() => identity.become(identity)}>
  {#snippet children(close)}
    <p>{t().link.switchWhy(isolate(identity.name))}</p>
    <PrivateLink credentials={identity} path="games" />
    <button class="button main" onclick={() => identity.become(incoming)}>{t().link.switch}</button>
    <button class="button" onclick={close}>{t().link.stay(isolate(identity.name))}</button>
  {/snippet}
</Dialog>
