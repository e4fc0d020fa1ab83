<script lang="ts">
  import { pagePath, type Game, type Tournament } from '@plouf/shared';
  import { site } from '../../state/app.ts';
  import { finishersOf, rankIn, runOf } from '../../state/tournament/daily.ts';
  import { formatDay } from '../../text/time.ts';
  import { tournamentText } from '../../text/tournament.ts';
  import ShareText from './ShareText.svelte';
  import Spread from './Spread.svelte';

  /** Where the player's finished `game` stands among its day's. */
  const { tournament, game }: { tournament: Tournament; game: Game } = $props();

  const { daily, kind, placeOf, players } = $derived(tournamentText());
  const { spread = {}, day = '' } = $derived(tournament);
  const [{ score, shots }] = $derived(game.attacks);
  const sunk = $derived(game.ending?.winner === 0);
  const finishers = $derived(finishersOf(spread));
  const text = $derived(
    [
      `Plouf · ${kind.daily}`,
      formatDay(day),
      daily.sunk(score),
      runOf(shots),
      site.url + pagePath('daily'),
    ].join('\n'),
  );
  void site.load();
</script>

<div class="columns">
  <section class="card stack">
    <h2>{sunk ? daily.sunk(score) : daily.gaveUp}</h2>
    {#if sunk}<p>
        <strong>{finishers > 1 ? placeOf(rankIn(spread, score), finishers) : daily.alone}</strong>
      </p>{/if}
    {#if finishers > 0}
      <h3>{daily.spread}</h3>
      <Spread
        {spread}
        rules={tournament.rules}
        name={daily.spread}
        unit={players}
        score={sunk ? score : null}
      />
    {/if}
  </section>
  {#if sunk && site.settled}<div class="card stack"><ShareText {text} /></div>{/if}
</div>

<style>
  h2 {
    font-size: 1.5rem;
  }
  h3 {
    font-size: 1rem;
  }
</style>
