<script lang="ts">
  import type { Tournament } from '@plouf/shared';
  import { tablesOf } from '../../state/tournament/regatta.ts';
  import { labelName } from '../../text/names.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import LiveGame from './LiveGame.svelte';

  /** Duels: who plays whom, and one game live, which stays until it ends or another is chosen. */
  const { tournament }: { tournament: Tournament } = $props();

  const MOST_TABLES = 15;
  const { ranking, host } = $derived(tournamentText());
  const tables = $derived(tablesOf(tournament));
  const shown = $derived(tables.slice(0, MOST_TABLES));
  const others = $derived(tournament.entrants.length - shown.flatMap(({ players }) => players).length);
  let live = $state<string>();

  $effect(() => {
    if (!tables.some(({ room }) => room === live)) live = tables[0]?.room;
  });
</script>

<div class="duels">
  <div class="stack rows">
    <ul aria-label={host.tables} style:--rows={Math.max(9, shown.length)}>
      {#each shown as { room, players } (room)}
        <li>
          <button aria-pressed={room === live} onclick={() => (live = room)}>
            {#each players as player (player.id)}<span class="clip">{labelName(player)}</span><b>
                {player.score}
              </b>{/each}
          </button>
        </li>
      {/each}
    </ul>
    {#if shown.length === 0}<p>{host.pairing}</p>{:else if others > 0}<p>{ranking.more(others)}</p>{/if}
  </div>
  {#key live}{#if live}<LiveGame code={live} />{/if}{/key}
</div>

<style>
  .duels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }
  button {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr) 1.6em);
    gap: 0.3em;
    width: 100%;
    min-height: 1.5rem;
    padding: 0.1em 0.4em;
    border-radius: var(--radius-small);
    font-weight: 600;
    text-align: start;
  }
  [aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);
  }
  button:not([aria-pressed='true']) b {
    color: var(--signal);
  }
  @media (width >= 52rem) {
    .duels {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    ul {
      font-size: calc(41vh / var(--rows));
    }
  }
</style>
