<script lang="ts">
  import { pagePath, type Tournament } from '@plouf/shared';
  import type { FollowedTournament } from '../../../state/tournament/followed.svelte.ts';
  import { tournamentText } from '../../../text/tournament.ts';
  import Dialog from '../../common/Dialog.svelte';
  import Icon from '../../common/Icon.svelte';
  import LinkCard from '../../common/LinkCard.svelte';
  import JoinForm from '../JoinForm.svelte';
  import StepButton from '../StepButton.svelte';

  const { followed, tournament }: { followed: FollowedTournament; tournament: Tournament } = $props();

  const { host, play, players } = $derived(tournamentText());
  let open = $state<'invite' | 'play' | 'end' | null>(null);
  const onclose = (): void => void (open = null);

  function switchFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
</script>

<div class="row controls">
  <strong role="status">{players(tournament.entrants.length)}</strong>
  {#if document.fullscreenEnabled}
    <button class="button small wide-only" onclick={switchFullScreen}>{host.fullScreen}</button>
  {/if}
  <button class="button small" onclick={() => (open = 'invite')}><Icon name="share" />{host.invite}</button>
  {#if followed.step === 'join'}
    <button class="button small" onclick={() => (open = 'play')}>{host.playToo}</button>
  {:else if followed.step === 'seeking'}
    <button class="button small" onclick={() => followed.pause()}>{play.pause}</button>
  {/if}
  <button class="button small" onclick={() => (open = 'end')}>{host.end}</button>
  {#if tournament.phase === 'open'}
    <button class="button main" onclick={() => followed.order('tournament:start')}>
      <Icon name="play" />{host.start}
    </button>
  {:else}
    <StepButton {followed} />
  {/if}
</div>

{#if open === 'invite'}
  <Dialog title={host.invite} {onclose}>
    <LinkCard path={pagePath('tournament', tournament.code)} label={host.link} main />
  </Dialog>
{:else if open === 'play' && followed.step === 'join'}
  <Dialog title={host.playToo} {onclose}>
    <p>{host.playTooWhy}</p>
    <JoinForm {followed} label={play.join} />
  </Dialog>
{:else if open === 'end'}
  <Dialog title={host.endTitle} {onclose}>
    {#snippet children(close)}
      <p>{host.endWhy}</p>
      <button class="button main" onclick={() => followed.order('tournament:end')}>{host.end}</button>
      <button class="button" onclick={close}>{host.goOn}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .controls {
    position: sticky;
    bottom: 0;
    justify-content: end;
    margin-inline: calc(-1 * var(--margin));
    padding: var(--space-2) var(--margin);
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
  strong {
    margin-right: auto;
    font: 600 1.2em var(--serif);
  }
  .controls > :global(.main) {
    min-width: 9em;
  }
  @media (width < 52rem) {
    .wide-only {
      display: none;
    }
    .controls > :global(.button) {
      flex: 1 1 auto;
    }
  }
</style>
