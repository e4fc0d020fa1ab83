<script lang="ts">
  import { isRiver, other, SEATS, type Seat } from '@plouf/shared';
  import { onDestroy, untrack } from 'svelte';
  import type { Drawing } from '../../board/drawing.ts';
  import { Analysis } from '../../state/room/analysis.svelte.ts';
  import { lifetime } from '../../state/browser/lifetime.ts';
  import { Playhead } from '../../state/room/playhead.svelte.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { nameOf, whoIs } from '../../text/names.ts';
  import { tellMove } from '../../text/narrate.ts';
  import { r } from '../../text/review.ts';
  import Icon from '../common/Icon.svelte';
  import Segments from '../common/Segments.svelte';
  import GameOver from '../end/GameOver.svelte';
  import Logbook from '../battle/Logbook.svelte';
  import SeatBoard from '../battle/SeatBoard.svelte';
  import Status from '../status/Status.svelte';
  import MoveNote from './MoveNote.svelte';
  import Review from './Review.svelte';
  import ReplayControls from './ReplayControls.svelte';

  /** A finished game, for anyone. `reviewing` opens it with the review already asked for. */
  const { room, reviewing }: { room: RoomState; reviewing: boolean } = $props();

  const { game: whole, seat: viewer } = untrack(() => room);
  const solo = whole.mode === 'solo';
  const playhead = new Playhead(whole);
  const { game, subject, moves, move, stop, stops } = $derived(playhead);
  const shooter = $derived(subject ?? viewer ?? 0);

  const signal = lifetime();
  let analyses = $state.raw<Partial<Record<Seat, Analysis>>>({});
  const analysis = $derived(subject === null ? undefined : analyses[subject]);
  const review = $derived(analysis?.reviews.find((each) => each.move === move));

  function startReview(seat: Seat): void {
    analyses = {
      ...analyses,
      [seat]: analyses[seat] ?? new Analysis({ events: whole.events, seat }, signal),
    };
    playhead.review(seat);
    scrollTo(0, 0);
  }
  if (untrack(() => reviewing)) startReview(viewer ?? 0);
  onDestroy(() => playhead.pause());

  // A replay tells the move just played; a review tells the one about to be, under its odds.
  const told = $derived(moves[subject === null ? move - 1 : move]);
  const heading = $derived(
    told
      ? r().move(subject === null ? stop : stop + 1, stops.length - 1)
      : subject === null
        ? r().start
        : r().end,
  );
  const sentence = $derived(told ? tellMove(whole, told, viewer) : '');
  const extra = $derived.by((): Partial<Drawing> => {
    if (subject === null || !told) return {};
    const aimed = told.type === 'fired' ? told.shots : [told.cell];
    if (!review) return { aimed, last: [] };
    const { admiral } = review;
    const advice = 'cells' in admiral ? admiral.cells : [admiral.cell];
    return { aimed, last: [], heat: review.odds, advice };
  });
</script>

<div class={['replay', { solo, river: isRiver(whole.rules) }]}>
  <div class="status"><Status {room} /></div>
  <div class="main"><SeatBoard {room} {game} seat={other(shooter)} {extra} /></div>
  {#if !solo}<div class="second"><SeatBoard {room} {game} seat={shooter} /></div>{/if}
  <div class="controls"><ReplayControls {playhead} told="{heading}. {sentence}" /></div>
  <div class="told" aria-live={playhead.playing ? 'off' : 'polite'} aria-atomic="true">
    <p><strong>{heading}</strong> <span>{sentence}</span></p>
    {#if review}
      <MoveNote rules={whole.rules} {review} />
    {:else if told && analysis && !analysis.failed}
      <p class="note">{r().counting}</p>
    {/if}
  </div>
  <div class="side stack">
    <GameOver {room} />
    <section class="card stack">
      <h2>{r().title}</h2>
      {#if analysis}
        {#if !solo}
          <Segments
            legend={r().whose}
            options={SEATS}
            label={(seat) => whoIs(whole, seat, viewer)}
            bind:value={() => shooter, startReview}
          />
        {/if}
        <Review game={whole} who={shooter === viewer ? null : nameOf(whole, shooter)} {analysis} {playhead} />
      {:else}
        <p class="note">{r().pitch}</p>
        <button class={['button', { main: viewer === null }]} onclick={() => startReview(shooter)}>
          <Icon name="chart" />{r().open}
        </button>
      {/if}
    </section>
  </div>
</div>
<Logbook {room} />

<style>
  .replay {
    --board: clamp(12.5rem, min(100vw, 100svh - var(--bar) - 18rem), 50rem);
    display: grid;
    grid-template:
      'status status' auto 'main main' var(--board) 'controls controls' auto
      'second told' minmax(9.5rem, auto) 'side side' auto / 40fr 60fr;
    gap: var(--space-1) var(--space-2);
    max-width: max(68rem, 160svh);
    margin-inline: auto;
    padding: var(--space-1) var(--space-3) 0;
  }
  .solo {
    grid-template:
      'status' auto 'main' var(--board) 'controls' auto 'told' minmax(5.5rem, auto)
      'side' auto / 100%;
  }
  .river {
    --board: clamp(6.5rem, 17vw, 13rem);
  }
  .river:not(.solo) {
    grid-template:
      'status' auto 'main' var(--board) 'second' var(--board) 'controls' auto 'told' minmax(5.5rem, auto)
      'side' auto / 100%;
  }
  .replay > div {
    min-width: 0;
  }
  .status {
    grid-area: status;
  }
  div.main,
  .second {
    display: grid;
  }
  div.main {
    grid-area: main;
  }
  .second {
    grid-area: second;
  }
  .controls {
    grid-area: controls;
    padding-top: var(--space-1);
  }
  .told {
    grid-area: told;
    padding-block: var(--space-1);
    font-size: 0.875rem;
  }
  .told strong {
    display: block;
    font: 600 1.05rem / 1.4 var(--serif);
  }
  .side {
    grid-area: side;
    margin-top: var(--space-2);
  }
  @media (orientation: portrait) and (width < 40rem) {
    .river:not(.solo) {
      grid-template:
        'status status' auto 'main second' 19rem 'main told' minmax(10rem, auto)
        'controls controls' auto 'side side' auto / 44fr 56fr;
    }
    .river.solo {
      grid-template: 'status status' auto 'main told' 29rem 'controls controls' auto 'side side' auto / 44fr 56fr;
    }
  }
  @media (width >= 56rem) {
    .replay {
      --board: clamp(18rem, min(50vw - 12rem, 100svh - var(--bar) - 16rem), 50rem);
      grid-template:
        'status status status' auto 'main second side' var(--board) 'controls controls side' auto
        'told told side' 1fr / 1fr 1fr 21rem;
      column-gap: var(--space-5);
      padding: var(--space-3) var(--space-5) 0;
    }
    .solo {
      --board: clamp(18rem, min(100vw - 24rem, 100svh - var(--bar) - 16rem), 50rem);
      grid-template:
        'status status' auto 'main side' var(--board)
        'controls side' auto 'told side' 1fr / 1fr 21rem;
      max-width: max(68rem, 110svh);
    }
    .river {
      --board: 11rem;
    }
    .river:not(.solo) {
      grid-template:
        'status status' auto 'main side' var(--board) 'second side' var(--board) 'controls side' auto
        'told side' 1fr / 1fr 21rem;
    }
    .told {
      min-height: 6.5rem;
      font-size: 1rem;
      text-align: center;
    }
  }
</style>
