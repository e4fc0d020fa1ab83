<script lang="ts">
  import { pagePath, TOURNAMENT_LIMITS, type Tournament } from '@plouf/shared';
  import type { FollowedTournament } from '../../state/tournament/followed.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelName } from '../../text/names.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import LinkCard from '../common/LinkCard.svelte';
  import RenameForm from '../common/RenameForm.svelte';
  import JoinForm from '../tournament/JoinForm.svelte';

  /** All that a host can do to a tournament. Players are in alphabetical order, which ranks nobody. */
  const {
    followed,
    tournament,
    onclose,
  }: { followed: FollowedTournament; tournament: Tournament; onclose: () => void } = $props();

  const MORE_MINUTES = 5;
  const { host, play, ranking } = $derived(tournamentText());
  const { phase, minutes, group } = $derived(tournament);
  const entrants = $derived(tournament.entrants.toSorted((a, b) => a.name.localeCompare(b.name)));
  let view = $state<'all' | 'invite' | 'play' | 'end'>('all');
  let renaming = $state<number | null>(null);

  function switchFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }

  async function rename(entrant: number, name: string): Promise<void> {
    if (await followed.order('tournament:rename', { entrant, name })) renaming = null;
  }
</script>

<Dialog
  title={{ all: host.manage, invite: host.invite, play: host.playToo, end: host.endTitle }[view]}
  wide={view === 'all'}
  {onclose}
>
  {#snippet children(close)}
    {#if view === 'invite'}
      <LinkCard path={pagePath('tournament', tournament.code)} label={host.link} main />
    {:else if view === 'play'}
      <p>{host.playTooWhy}</p>
      <div onsubmit={close}><JoinForm {followed} label={play.join} /></div>
    {:else if view === 'end'}
      <p>{host.endWhy}</p>
      <button class="button main" onclick={() => followed.order('tournament:end', {})}>{host.end}</button>
      <button class="button" onclick={close}>{host.goOn}</button>
    {:else}
      <div class="row">
        {#if phase === 'running' && minutes + MORE_MINUTES <= TOURNAMENT_LIMITS.minutes}
          <button
            class="button small"
            onclick={() =>
              followed.order('tournament:extend', { minutes: minutes + MORE_MINUTES }).then(close)}
          >
            <Icon name="clock" />{host.extend(MORE_MINUTES)}
          </button>
        {/if}
        {#if phase !== 'closed'}
          <button class="button small" onclick={() => (view = 'end')}>{host.end}</button>
          <button class="button small" onclick={() => (view = 'invite')}>
            <Icon name="share" />{host.invite}
          </button>
        {/if}
        {#if followed.step === 'join'}
          <button class="button small" onclick={() => (view = 'play')}>{host.playToo}</button>
        {:else if followed.step === 'seeking'}
          <button class="button small" onclick={() => followed.pause()}>{play.pause}</button>
        {/if}
        {#if document.fullscreenEnabled}<button
            class="button small"
            onclick={() => (switchFullScreen(), close())}
          >
            {host.fullScreen}
          </button>{/if}
        <a class="button small" href={group ? pagePath('group', group) : './'}>
          {group ? host.toGroup : t().frame.backHome}
        </a>
      </div>
      <ul aria-label={ranking.list}>
        {#each entrants as entrant (entrant.id)}
          {const name = $derived(labelName(entrant))}
          {const room = $derived(entrant.room ?? entrant.playing?.room)}
          <li class="row">
            {#if renaming === entrant.id}
              <RenameForm
                name={entrant.name}
                drawn={tournament.names === 'generated'}
                onrename={(typed) => rename(entrant.id, typed)}
              />
            {:else}
              <strong class="clip">{name}</strong>
              {#if entrant.resigned > 0}<span class="note">{ranking.resigned(entrant.resigned)}</span>{/if}
              {#if room}<a
                  class="button small"
                  href="{pagePath('room', room)}?watch"
                  aria-label={ranking.watch(name)}
                >
                  {t().join.watch}
                </a>{/if}
              <button
                class="button small"
                aria-label={host.renameName(name)}
                onclick={() => (renaming = entrant.id)}
              >
                {host.rename}
              </button>
              <button
                class="button small"
                aria-label={host.removeName(name)}
                onclick={() => followed.order('tournament:remove', { entrant: entrant.id })}
              >
                {host.remove}
              </button>
            {/if}
          </li>
        {/each}
        {#each followed.me.removedEntrants ?? [] as { id, name } (id)}
          <li class="row">
            <s class="clip">{name}</s>
            <button
              class="button small"
              aria-label={host.readmitName(name)}
              onclick={() => followed.order('tournament:readmit', { entrant: id })}
            >
              {host.readmit}
            </button>
          </li>
        {/each}
      </ul>
      {#if entrants.length > 0 && phase !== 'closed'}<p class="note">{host.removeWhy}</p>{/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .clip {
    flex: 1 1 7rem;
  }
</style>
