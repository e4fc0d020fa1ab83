<script lang="ts">
  import { identity } from '../../state/identity.svelte.ts';
  import type { RoomState } from '../../state/room.svelte.ts';
  import { roomPath } from '../../state/router.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import LinkCard from '../common/LinkCard.svelte';
  import PrivateLink from '../common/PrivateLink.svelte';

  /** Sharing and resigning, each behind a button. */
  const { room }: { room: RoomState } = $props();

  let open = $state<'share' | 'resign' | null>(null);
  const { game, seat } = $derived(room);
  const { invite, status, link } = $derived(t());
  const ended = $derived(game.phase === 'ended');
  const cancels = $derived(game.mode === 'duel' && game.phase !== 'battle');
  const giveUp = $derived(cancels ? status.cancel : status.resign);
  const token = $derived(room.stance === 'guest' ? identity.guestToken : identity.token);
</script>

<div class="tools">
  <button
    class="button small"
    aria-label={invite.share}
    title={invite.share}
    onclick={() => (open = 'share')}
  >
    <Icon name="share" /><span>{invite.share}</span>
  </button>
  {#if seat !== null && !ended && game.phase !== 'waiting'}
    <button class="button small" aria-label={giveUp} title={giveUp} onclick={() => (open = 'resign')}>
      <Icon name="flag" /><span>{giveUp}</span>
    </button>
  {/if}

  {#if open === 'share'}
    <Dialog title={invite.share} onclose={() => (open = null)}>
      <h3>{ended ? invite.replayTitle : invite.watchTitle}</h3>
      <LinkCard
        path={roomPath(room.code, ended ? 'self' : 'watch')}
        label={ended ? invite.replayLink : invite.watchLink}
      />
      {#if seat !== null}
        <h3 class="second">{link.privateTitle}</h3>
        <p class="note">{link.privateWhy}</p>
        <PrivateLink
          sailor={{ token, name: game.players[seat]?.name ?? identity.name }}
          path={roomPath(room.code)}
        />
      {/if}
    </Dialog>
  {:else if open === 'resign' && !ended}
    <Dialog title={cancels ? status.cancel : status.resignTitle} onclose={() => (open = null)}>
      {#snippet children(close)}
        <p>{cancels ? status.cancelWhy : status.resignWhy}</p>
        <button class="button main" onclick={() => room.act('game:resign')}>{giveUp}</button>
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
  .second {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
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
