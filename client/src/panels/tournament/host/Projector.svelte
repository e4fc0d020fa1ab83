<script lang="ts">
  import type { Entrant, Tournament } from '@plouf/shared';
  import { site } from '../../../state/app.ts';
  import type { FollowedTournament } from '../../../state/tournament/followed.svelte.ts';
  import { t } from '../../../text/language.svelte.ts';
  import { tournamentText, titleOf } from '../../../text/tournament.ts';
  import Countdown from '../Countdown.svelte';
  import Names from '../Names.svelte';
  import Ranking from '../Ranking.svelte';
  import Summary from '../Summary.svelte';
  import HostControls from './HostControls.svelte';
  import Poster from './Poster.svelte';
  import RemoveDialog from './RemoveDialog.svelte';
  import Stage from './Stage.svelte';

  const [NAMES_ROOM, NAME_FRAME] = [310, 4];

  /** The host's page until the close: how to join and who has, then the ranking. */
  const { followed, tournament }: { followed: FollowedTournament; tournament: Tournament } = $props();

  const { code, entrants, endsAt } = $derived(tournament);
  const ranked = $derived(tournament.phase === 'running' && entrants.length > 0);
  const columns = $derived(Math.min(3, Math.ceil(entrants.length / 8)));
  const crowd = $derived(entrants.length <= 16 ? 'few' : entrants.length <= 30 ? 'class' : 'many');
  /** The names shrink as they come, so that a class fits under the poster. Widths and room are in letters. */
  const namesScale = $derived(
    Math.sqrt(NAMES_ROOM / entrants.reduce((width, { name }) => width + name.length + NAME_FRAME, 1)),
  );
  let removing = $state.raw<Entrant | null>(null);
  const onremove = (entrant: Entrant): void => void (removing = entrant);
</script>

<Stage>
  {#snippet top()}
    <div class={['title', { ranked }]}>
      <h1>{titleOf(tournament)}</h1>
      <Summary {tournament} />
    </div>
    {#if tournament.phase === 'running' && endsAt}<p class="clock"><Countdown {followed} {endsAt} /></p>{/if}
    {#if ranked}<div class="reminder"><Poster {code} small /></div>{/if}
  {/snippet}
  {#if ranked}
    <div class={['ranking', crowd]} style:--columns={columns}>
      <Ranking {tournament} own={followed.me.entrant} {columns} rows={12} {onremove} />
    </div>
  {:else}
    <div class="stack">
      <Poster {code} />
      {#if site.settled && site.reach === 'device'}<p class="problem hint">{t().link.reach.device}</p>{/if}
      {#if entrants.length === 0}<p class="hint">{tournamentText().host.nobody}</p>{/if}
      <div class="names" style:--scale={namesScale}>
        <Names {entrants} own={followed.me.entrant} {onremove} />
      </div>
    </div>
  {/if}
  {#snippet bottom()}<HostControls {followed} {tournament} />{/snippet}
</Stage>
{#if removing}<RemoveDialog {followed} entrant={removing} onclose={() => (removing = null)} />{/if}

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
  .title.ranked {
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
    .few {
      font-size: 1.35em;
    }
    .ranking {
      --row: 1.6em;
      justify-self: center;
      width: min(100%, var(--columns) * 26em);
    }
    .ranking.class {
      font-size: 1.12em;
    }
    .many {
      font-size: 0.93em;
    }
  }
</style>
