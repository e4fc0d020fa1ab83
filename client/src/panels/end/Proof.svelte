<script lang="ts">
  import { explainVerdict } from '@plouf/shared/solver';
  import { untrack } from 'svelte';
  import { proofOf } from '../../state/room/review/analysis.svelte.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { language, t } from '../../text/language.svelte.ts';
  import { resultText } from '../../text/result.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';

  const { room }: { room: RoomState } = $props();

  const check = untrack(() => proofOf(room));
  const { verdict, failed } = $derived(check);
  const { code, sealed } = $derived(room);
  const { proof } = $derived(resultText());
  let open = $state(false);
</script>

{#if verdict}
  <button class={{ problem: !verdict.ok }} onclick={() => (open = true)}>
    <Icon name={verdict.ok ? 'seal' : 'warning'} />
    {!verdict.ok ? proof.foul : verdict.computer === 'not-rechecked' ? proof.notRechecked : proof.fair}
  </button>
  {#if open}
    <Dialog title={proof.title} onclose={() => (open = false)}>
      <p>{explainVerdict(language(), verdict)}</p>
      {#if !sealed}<a class="button" href="api/games/{code}" download="plouf-{code}.json">
          {t().logbook.record}
        </a>{/if}
    </Dialog>
  {/if}
{:else}
  <p class="note">{failed ? proof.failed : proof.checking}</p>
{/if}

<style>
  button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: 1.5rem;
    font-size: 0.8125rem;
    font-weight: 600;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  button:not(.problem) {
    color: var(--teal);
  }
</style>
