<script lang="ts">
  import { identity } from '../../state/app.ts';
  import { t } from '../../text/language.svelte.ts';
  import { isolate } from '../../text/names.ts';
  import Dialog from './Dialog.svelte';
</script>

<Dialog title={t().link.damaged} onclose={() => (identity.linkIsDamaged = false)}>
  {#snippet children(close)}
    <p>{t().link.damagedWhy}</p>
    <button class="button main" onclick={close}>{t().link.goOn(isolate(identity.name))}</button>
  {/snippet}
</Dialog>
