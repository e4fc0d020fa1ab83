<script lang="ts" module>
  import { analysisOf } from '../../state/room/review/analysis.svelte.ts';
  import { earnsCheers, heroOf, resultOf } from '../../state/room/review/result.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';

  /** Starts on the card's figures, once the end is known and before it is shown. */
  export function prepare(room: RoomState): void {
    if (room.log.latest.ending && !room.signal.aborted) analysisOf(room, heroOf(room.log.latest, room.seat));
  }
</script>

<script lang="ts">
  import { isRiver, other, seriesWins, takesTurns } from '@plouf/shared';
  import { untrack } from 'svelte';
  import Picture from '../../board/Picture.svelte';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import { drawingOf } from '../../state/room/drawings.ts';
  import { History } from '../../state/session/history.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { rulesName } from '../../text/names.ts';
  import { resultText } from '../../text/result.ts';
  import Icon from '../common/Icon.svelte';
  import Confetti from './Confetti.svelte';
  import EndActions from './EndActions.svelte';
  import PictureDialog from './PictureDialog.svelte';
  import SkillDial from './SkillDial.svelte';
  import Tallies from './Tallies.svelte';

  /** How a game ended, as a card to show. While its room is sealed, nothing on it gives the fleet away. */
  const { room, onreview }: { room: RoomState; onreview: () => void } = $props();

  const id = $props.id();
  const { game, seat, sealed } = $derived(room);
  const words = $derived(resultText());
  const hero = untrack(() => heroOf(room.game, room.seat));
  const analysis = untrack(() => analysisOf(room, hero));
  const { title, tallies, skill, verdict } = $derived(resultOf(game, hero, seat, analysis));
  const drawing = $derived({ ...drawingOf(game, other(hero), room.fleetOf(other(hero))), last: [] });
  const wins = $derived(seriesWins(game));
  const justEnded = $derived(room.found?.phase !== 'ended');

  const history = untrack(() => new History(room.services, lifetime()));
  const isBest = $derived(history.totals.some(({ bestRoom, wins }) => bestRoom === room.code && wins > 1));
  if (untrack(() => !takesTurns(game) && game.ending?.winner === seat)) void history.loadMore();

  let picturing = $state(false);
</script>

<section class="card stack" aria-labelledby={id}>
  <header>
    <p class="note">
      {rulesName(game.rules, game.preset)}
      {#if game.previous && takesTurns(game)}· {words.series} {wins[hero]} – {wins[other(hero)]}{/if}
      <span role="status">
        {#if isBest}<strong class="tag">
            <Icon name="star" />
            {justEnded ? words.newBest : words.best}
          </strong>{/if}
      </span>
    </p>
    <h2 {id}>{title}</h2>
  </header>
  <div class="row figures">
    {#if !sealed}
      <div class={['picture', { river: isRiver(game.rules) }]}><Picture size={game.rules} {drawing} /></div>
    {/if}
    <Tallies {tallies} />
  </div>
  <SkillDial {skill} {verdict} />
  <EndActions {room}>
    <button
      class={['button', { main: seat === null && !room.hasBothSeats && !game.tournament }]}
      onclick={onreview}
    >
      <Icon name="chart" />{t().end.review}
    </button>
    {#if !sealed}
      <button class="button" onclick={() => (picturing = true)}><Icon name="share" />{words.picture}</button>
    {/if}
  </EndActions>
</section>
{#if picturing}
  <PictureDialog
    {room}
    {drawing}
    result={resultOf(game, hero, null, analysis)}
    onclose={() => (picturing = false)}
  />
{/if}
{#if justEnded && earnsCheers(game, room.hasBothSeats ? hero : seat, analysis.assessment, isBest)}<Confetti
  />{/if}

<style>
  .card {
    width: 100%;
    max-width: 30rem;
    margin-inline: auto;
    outline: 1px solid var(--line);
    outline-offset: -0.35rem;
    animation: deal 0.35s ease-out;
  }
  header {
    text-align: center;
  }
  h2 {
    font-size: 1.4rem;
    text-wrap: balance;
  }
  .note {
    line-height: 1.6;
  }
  .tag {
    background: var(--spark);
    color: var(--on-burst);
  }
  .figures {
    gap: var(--space-3) var(--space-4);
  }
  .picture {
    width: 43%;
    aspect-ratio: 1;
  }
  .river {
    width: 100%;
    aspect-ratio: 6.5;
  }
  /* On a phone held sideways, the main action stays in view. */
  @media (34rem <= width < 56rem) and (height < 34rem) {
    .card {
      grid-template-columns: 1fr 1fr;
      gap: var(--space-1) var(--space-4);
      align-items: start;
      max-width: none;
      padding-top: var(--space-2);
    }
    header {
      grid-column: 1 / 3;
    }
    .figures {
      grid-row: 2 / 4;
    }
  }
  @keyframes deal {
    from {
      translate: 0 1rem;
      opacity: 0;
    }
  }
</style>
