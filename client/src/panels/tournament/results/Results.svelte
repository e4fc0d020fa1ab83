<script lang="ts">
  import { pagePath, type Entrant, type Tournament } from '@plouf/shared';
  import { untrack } from 'svelte';
  import { identity } from '../../../state/app.ts';
  import { lifetime } from '../../../state/browser/lifetime.ts';
  import { entryState, saveToEntry } from '../../../state/browser/storage.ts';
  import { RaceBoards } from '../../../state/tournament/race-boards.svelte.ts';
  import type { FollowedTournament } from '../../../state/tournament/followed.svelte.ts';
  import { t } from '../../../text/language.svelte.ts';
  import { isolate } from '../../../text/names.ts';
  import { tournamentText, titleOf } from '../../../text/tournament.ts';
  import RemoveDialog from '../host/RemoveDialog.svelte';
  import Stage from '../host/Stage.svelte';
  import Ranking from '../Ranking.svelte';
  import Spreadsheet from './Spreadsheet.svelte';
  import BoardLesson from './BoardLesson.svelte';
  import Podium from './Podium.svelte';

  /** A closed tournament: the podium and the ranking, and each board of a race. */
  const { followed, tournament }: { followed: FollowedTournament; tournament: Tournament } = $props();

  const text = $derived(tournamentText());
  const { code, entrants, commitments = [] } = $derived(tournament);
  const { entry, me } = $derived(followed);
  const raceBoards = untrack(() => new RaceBoards(tournament, identity.token, lifetime()));
  /** A board's number, or 0 for the ranking. The history entry keeps it for the way back from a replay. */
  let shown = $state(Number(entryState().board) || 0);
  let removing = $state.raw<Entrant | null>(null);
  const onremove = $derived(me.host ? (entrant: Entrant) => (removing = entrant) : undefined);

  $effect(() => {
    saveToEntry('board', shown);
    if (shown > 0) untrack(() => void raceBoards.load());
  });
</script>

<Stage>
  {#snippet top()}
    <h1>{titleOf(tournament)}</h1>
    {#if commitments.length > 0}
      <div class="row" role="group" aria-label={text.after.show}>
        <button class="button small" aria-pressed={shown === 0} onclick={() => (shown = 0)}>
          {text.after.results}
        </button>
        {#each commitments.keys() as index (index)}
          <button class="button small" aria-pressed={shown === index + 1} onclick={() => (shown = index + 1)}>
            {text.board(index + 1)}
          </button>
        {/each}
      </div>
    {/if}
  {/snippet}
  {#if shown > 0}
    <BoardLesson {tournament} {raceBoards} index={shown - 1} />
  {:else}
    <div class={['results', { crowd: entrants.length > 10 }]}>
      <div class="stack">
        <Podium {tournament} />
        {#if entry}
          <p class="own">
            {text.play.youAre(isolate(entry.name))} · {text.placeOf(entry.rank, entrants.length)}
          </p>
        {/if}
        <div class="row actions">
          {#if me.host}
            <Spreadsheet path="api/tournaments/{code}" name="plouf-{code}" label={text.host.download} />
            <a class="button" href={pagePath('organise')}>{text.host.another}</a>
          {:else}
            <a class="button main" href="./">{t().frame.backHome}</a>
          {/if}
        </div>
      </div>
      {#if entrants.length > 0}
        <div class="ranking">
          <Ranking
            {tournament}
            own={me.entrant}
            columns={entrants.length > 10 ? 2 : 1}
            rows={16}
            {onremove}
          />
        </div>
      {/if}
    </div>
  {/if}
</Stage>
{#if removing}<RemoveDialog {followed} entrant={removing} onclose={() => (removing = null)} />{/if}

<style>
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2em;
    align-content: start;
    padding-bottom: 0.6em;
  }
  .own {
    font-weight: 600;
    text-align: center;
  }
  .actions {
    justify-content: center;
    font-size: max(1rem, 0.8em);
  }
  @media (width >= 52rem) {
    .results {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      align-content: stretch;
    }
    .results > div {
      align-self: center;
      max-height: calc(100svh - var(--bar) - 4em);
    }
    .results > .ranking {
      --row: 2em;
      max-height: none;
    }
    .crowd > div {
      align-self: start;
    }
    .crowd .ranking {
      --row: 1.75em;
      font-size: 0.85em;
    }
  }
</style>
