<script lang="ts">
  import { isRiver, other, type Cell, type Seat } from '@plouf/shared';
  import { type Handlers } from '../../board/drawing.ts';
  import HeatLegend from '../../board/HeatLegend.svelte';
  import { RetryCheck, type Analysis } from '../../state/room/review/analysis.svelte.ts';
  import { drawingOf } from '../../state/room/drawings.ts';
  import type { Playhead } from '../../state/room/review/playhead.svelte.ts';
  import type { RoomState } from '../../state/room/room.svelte.ts';
  import { t } from '../../text/language.svelte.ts';
  import { labelCell, formatPower } from '../../text/names.ts';
  import { tellMove } from '../../text/narrate.ts';
  import { decimal, percent, reviewText, tellReason } from '../../text/review.ts';
  import SeatBoard from '../battle/SeatBoard.svelte';
  import RetryNote from './RetryNote.svelte';
  import Stage from './Stage.svelte';

  /** The move that `seat` is about to play, on the board as it knew it then: no ship that it had not sunk is drawn. */
  type Props = { room: RoomState; seat: Seat; analysis: Analysis; playhead: Playhead; onretry: () => void };
  const { room, seat, analysis, playhead, onretry }: Props = $props();

  const { game, move, moves, stop, stops, retry } = $derived(playhead);
  const { rules } = $derived(room.game);
  const ahead = $derived(moves[move]);
  const review = $derived(analysis.reviews?.find((each) => each.move === move));
  const check = $derived(review && retry?.cell ? new RetryCheck(room, review, retry.cell) : null);

  const drawing = $derived.by(() => {
    const known = { ...drawingOf(game, other(seat), ahead ? null : room.fleetOf(other(seat))), last: [] };
    if (!ahead) return known;
    if (retry)
      return {
        ...known,
        aimed: retry.cell ? [retry.cell] : [],
        heat: check?.retry?.grade === 'best' && review ? review.odds : null,
      };
    const aimed = ahead.type === 'fired' ? ahead.shots : [ahead.cell];
    if (!review) return { ...known, aimed };
    const { admiral, mistake, odds } = review;
    const advice = mistake ? [mistake.better] : 'cells' in admiral ? admiral.cells : [admiral.cell];
    return { ...known, aimed, advice, heat: odds };
  });
  const labels = (cells: Cell[]): string => cells.map((cell) => labelCell(rules, cell)).join(', ');
  const picking: Handlers = { pick: (cell) => (playhead.retry = { cell }) };
</script>

<Stage
  {playhead}
  river={isRiver(rules)}
  heading={ahead ? reviewText().move(stop + 1, stops.length - 1) : reviewText().end}
  sentence={ahead && !retry ? tellMove(room.game, ahead, room.seat) : ''}
>
  {#snippet main()}
    <SeatBoard
      {room}
      {game}
      seat={other(seat)}
      {drawing}
      hidden={Boolean(ahead)}
      playable
      live={retry !== null}
      help={retry ? t().board.keys : undefined}
      on={retry ? picking : undefined}
    />
  {/snippet}
  {#snippet legend()}
    <HeatLegend label={reviewText().legend} {drawing} format={percent} />
  {/snippet}
  {#snippet note()}
    {#if retry}
      <RetryNote {rules} {check} />
    {:else if review}
      {const { admiral, shots, chance, best, mistake } = $derived(review)}
      {#if review.wasted > 0}
        <p>{reviewText().impossible(labels(shots.filter((shot) => shot.impossible)))}</p>
      {:else if shots.length === 1 && !review.power}
        <p>{reviewText().chance(percent(chance), percent(best))}</p>
      {:else if shots.length > 0}
        <p>{reviewText().expected(decimal(chance), decimal(best))}</p>
      {/if}
      {#if mistake}<p class="problem">{tellReason(rules, mistake.reason)}</p>{/if}
      <p>
        <span aria-hidden="true">★</span>
        {#if mistake}
          {reviewText().better(labels([mistake.better]), percent(mistake.betterChance))}
        {:else}
          {reviewText().admiral('power' in admiral ? formatPower(rules, admiral) : labels(admiral.cells))}
        {/if}
      </p>
      {#if !review.exact}<p class="note">{reviewText().estimate}</p>{/if}
    {:else if !analysis.failed}
      <p class="note">{ahead ? reviewText().counting : reviewText().pickAShot}</p>
    {/if}
  {/snippet}
  {#snippet action()}
    {#if review && !review.power}
      <button class="button small" onclick={() => (retry ? playhead.show(move) : onretry())}>
        {retry ? reviewText().reveal : reviewText().retry}
      </button>
    {/if}
  {/snippet}
</Stage>
