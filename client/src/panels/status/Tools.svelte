<script lang="ts">
  import { canCancel, other } from '@plouf/shared';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { nameOf } from '../../text/names.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import Lazy from '../common/Lazy.svelte';

  /** Sharing and resigning, each behind a button. */
  const { room }: { room: RoomState } = $props();

  let open = $state<'share' | 'resign' | 'cancel' | null>(null);
  const { game, seat } = $derived(room);
  const { invite, status } = $derived(t());
  // The result is held back while the last ship sinks, but there is already nothing to give up.
  const ended = $derived(room.log.latest.phase === 'ended');
  const cancels = $derived(canCancel(game));
  // A dialog opened to cancel closes if the battle begins, and never turns into a resignation.
  const way = $derived(cancels ? 'cancel' : 'resign');
  const giveUp = $derived(cancels ? status.cancel : status.resign);
  const warning = $derived.by(() => {
    if (!cancels) return room.sealed ? status.resignBoardWhy : status.resignWhy;
    if (game.tournament === null || seat === null) return status.cancelWhy;
    return game.commitments[other(seat)] === null ? status.cancelUnlessPlaced : status.cancelGivesPoint;
  });
  const resignTitle = $derived(
    room.hasBothSeats && game.turn !== null
      ? t().told.shot(nameOf(game, game.turn), status.resignTitle)
      : status.resignTitle,
  );
</script>

<div class="tools">
  {#if room.hasLink}
    <button
      class="button small"
      aria-label={invite.share}
      title={invite.share}
      onclick={() => (open = 'share')}
    >
      <Icon name="share" /><span>{invite.share}</span>
    </button>{/if}
  {#if (seat !== null || room.hasBothSeats) && !ended && game.phase !== 'waiting'}
    <button class="button small" aria-label={giveUp} title={giveUp} onclick={() => (open = way)}>
      <Icon name="flag" /><span>{giveUp}</span>
    </button>
  {/if}

  {#if open === 'share'}
    <Lazy load={() => import('./Share.svelte')} props={{ room, onclose: () => (open = null) }} inline />
  {:else if open === way && !ended}
    <Dialog title={cancels ? status.cancel : resignTitle} onclose={() => (open = null)}>
      {#snippet children(close)}
        <p>{warning}</p>
        <button class="button main" onclick={() => room.act(`game:${way}`)}>{giveUp}</button>
        <button class="button" onclick={close}>{status.playOn}</button>
      {/snippet}
    </Dialog>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    gap: var(--space-1);
    justify-content: end;
  }
  .small {
    min-width: 2.25rem;
    padding-inline: 0.4em;
    border-color: var(--line);
    white-space: nowrap;
  }
  .small span {
    display: none;
  }
  @container (width >= 56rem) {
    .small {
      padding-inline: 0.7em;
    }
    .small span {
      display: inline;
    }
  }
</style>
