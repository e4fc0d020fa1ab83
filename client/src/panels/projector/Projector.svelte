<script lang="ts">
  import { pagePath, type Group, type Tournament } from '@plouf/shared';
  import { site } from '../../state/app.ts';
  import type { FollowedTournament } from '../../state/tournament/followed.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelName } from '../../text/names.ts';
  import { tournamentText, titleOf } from '../../text/tournament.ts';
  import Countdown from '../tournament/Countdown.svelte';
  import Names from '../tournament/Names.svelte';
  import Summary from '../tournament/Summary.svelte';
  import HostControls from './HostControls.svelte';
  import Poster from './Poster.svelte';
  import Regatta from './Regatta.svelte';
  import Stage from './Stage.svelte';
  import Tables from './Tables.svelte';

  const [NAMES_ROOM, NAME_FRAME, MOST_NAMES, MOST_MISSING] = [340, 3, 45, 8];

  /** The host's page until the close: how to join and who has, then the race or the duels. */
  const {
    followed,
    tournament,
    group,
  }: { followed: FollowedTournament; tournament: Tournament; group: Group | null } = $props();

  const { host, ranking } = $derived(tournamentText());
  const { entrants, endsAt } = $derived(tournament);
  const underWay = $derived(tournament.phase === 'running' && entrants.length > 0);
  const latest = $derived(entrants.toSorted((a, b) => a.id - b.id).slice(-MOST_NAMES));
  /** The names shrink as they come, so that a class fits under the poster. Widths and room are in letters. */
  const namesScale = $derived(
    Math.sqrt(NAMES_ROOM / latest.reduce((width, { name }) => width + name.length + NAME_FRAME, 1)),
  );
  const missing = $derived(
    group?.members.filter(({ name }) => !entrants.some((entrant) => entrant.name === name)) ?? [],
  );
  const way = $derived(
    tournament.group
      ? { path: pagePath('group', tournament.group), code: group?.open ? tournament.group : null }
      : { path: pagePath('tournament', tournament.code), code: tournament.code },
  );
</script>

<Stage projected>
  {#snippet top()}
    <div class={['title', { underWay }]}>
      <h1>{titleOf(tournament)}</h1>
      <Summary {tournament} />
    </div>
    {#if tournament.phase === 'running' && endsAt}<p class="clock"><Countdown {followed} {endsAt} /></p>{/if}
    {#if underWay}<div class="reminder"><Poster {...way} small /></div>{/if}
  {/snippet}
  {#if !underWay}
    <div class="stack">
      <Poster {...way} />
      {#if site.settled && site.reach === 'device'}<p class="problem hint">{t().link.reach.device}</p>{/if}
      {#if entrants.length === 0}<p class="hint">{host.nobody}</p>{/if}
      <div class="names" style:--scale={namesScale}>
        <Names entrants={latest} own={followed.me.entrant} />
        {#if entrants.length > latest.length}<p class="hint">
            {ranking.more(entrants.length - latest.length)}
          </p>{/if}
      </div>
    </div>
  {:else if tournament.format === 'race'}
    <Regatta {tournament} />
  {:else}
    <Tables {tournament} />
  {/if}
  {#snippet bottom()}
    <HostControls {followed} {tournament}>
      {#if missing.length > 0}
        {host.missing(missing.slice(0, MOST_MISSING).map(labelName))}
        {missing.length > MOST_MISSING ? ranking.more(missing.length - MOST_MISSING) : ''}
      {/if}
    </HostControls>
  {/snippet}
</Stage>

<style>
  .title {
    display: flex;
    flex: 1 1 12em;
    flex-wrap: wrap;
    column-gap: 1em;
    align-items: baseline;
    justify-content: space-between;
    min-width: 0;
  }
  .title.underWay {
    display: block;
  }
  .reminder {
    display: flex;
    flex: 1 1 12em;
    justify-content: end;
  }
  .clock {
    font: 700 min(3.7em, 11vw) / 1 var(--sans);
  }
  .hint {
    text-align: center;
  }
  @media (width >= 52rem) {
    .names {
      font-size: clamp(0.65em, var(--scale) * 1em, 1.35em);
    }
  }
</style>
