<script lang="ts">
  import { RECORD_FORMAT } from '@plouf/shared';
  import { explainVerdict } from '@plouf/shared/solver';
  import { untrack } from 'svelte';
  import { Analysis } from '../../state/room/analysis.svelte.ts';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { language, t } from '../../text/language.svelte.ts';
  import { r } from '../../text/review.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';

  /** Checks the events as this page received them, commitments first, and not a record sent afterwards. */
  const { room }: { room: RoomState } = $props();

  const { code, game } = untrack(() => room);
  const analysis = new Analysis(
    { record: { format: RECORD_FORMAT, room: code, events: game.events } },
    lifetime(),
  );
  const { verdict, failed } = $derived(analysis);
  const { proof } = $derived(r());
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
      <a class="button" href="api/games/{code}" download="plouf-{code}.json">{t().logbook.record}</a>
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
