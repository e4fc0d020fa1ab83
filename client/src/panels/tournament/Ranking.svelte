<script lang="ts">
  import type { Entrant, Tournament } from '@plouf/shared';
  import { tournamentText } from '../../text/tournament.ts';
  import RankingRow from './RankingRow.svelte';
  import { slideRows } from './slide.svelte.ts';

  /** On a wide screen, it fills `columns` of `rows` at most, best first, then as many again below. */
  type Props = {
    tournament: Tournament;
    own: number | null;
    columns?: number;
    rows?: number;
    onremove?: (entrant: Entrant) => void;
  };
  const { tournament, own, columns = 1, rows = Infinity, onremove }: Props = $props();

  const { entrants, rules } = $derived(tournament);
  const { ranking } = $derived(tournamentText());
  const height = $derived(Math.min(rows, Math.ceil(entrants.length / columns)));

  function spotOf(index: number): string {
    const column = Math.floor(index / height);
    return `${1 + Math.floor(column / columns) * height + (index % height)} / ${1 + (column % columns)}`;
  }

  let list: HTMLElement | undefined;
  slideRows(
    () => list,
    () => entrants,
  );
</script>

<ol bind:this={list} aria-label={ranking.title} style:--columns={columns}>
  {#each entrants as entrant, index (entrant.id)}
    <li style:--spot={spotOf(index)}>
      <RankingRow {tournament} {entrant} own={entrant.id === own} {onremove} />
    </li>
  {/each}
</ol>
<p>{tournament.format === 'race' ? ranking.note.race(rules.width * rules.height) : ranking.note.duels}</p>

<style>
  ol {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.18em 0.7em;
  }
  p {
    margin-top: 0.5em;
    color: var(--soft);
    font-size: max(0.8125rem, 0.65em);
    text-align: center;
  }
  @media (width >= 52rem) {
    ol {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
    li {
      grid-area: var(--spot);
    }
  }
</style>
