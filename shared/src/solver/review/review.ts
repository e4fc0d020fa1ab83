import type { GameEvent } from '../../room/events.ts';
import type { Seat } from '../../game/types.ts';
import { countOdds, oddsOf, oddsWithin, type Odds } from '../odds/odds.ts';
import { Judge } from './judge.ts';
import type { MoveReview } from './move-review.ts';
import { turnAt, turnsOf, type Turn } from './turns.ts';

/** Positions that take more than this to count wait until the others are done. */
const QUICK_STEPS = 2_000_000;
/** For the odds of a whole draft, shared among its moves. */
const DRAFT_STEPS = 16_000_000;

function judge(turn: Turn, odds: Odds | null): MoveReview {
  if (!odds) throw new Error(`No fleet gives the answers before move ${turn.move}`);
  return new Judge(turn, odds).review();
}

/** Reviews the move with this number, whoever made it. Null if the game has no such move. */
export function reviewMove(events: readonly GameEvent[], move: number): MoveReview | null {
  const turn = turnAt(events, move);
  return turn ? judge(turn, oddsOf(turn.position)) : null;
}

/** Reviews each of a seat's moves once: the quick ones first, then the slow ones from the latest back. */
export function* reviewGame(events: readonly GameEvent[], seat: Seat): Generator<MoveReview, void> {
  const slow: Turn[] = [];
  for (const turn of turnsOf(events, seat)) {
    const odds = countOdds(turn.position, QUICK_STEPS);
    if (odds) yield judge(turn, odds);
    else slow.unshift(turn);
  }
  for (const turn of slow) yield judge(turn, oddsOf(turn.position));
}

/** Each of a seat's moves, in order and without delay: odds that are slow to count are roughly estimated. */
export function draftReview(events: readonly GameEvent[], seat: Seat): MoveReview[] {
  const turns = turnsOf(events, seat);
  const steps = Math.min(QUICK_STEPS, DRAFT_STEPS / turns.length);
  return turns.map((turn) => {
    const review = judge(turn, oddsWithin(turn.position, { counting: steps, sampling: steps }));
    return review.exact ? review : { ...review, draft: true };
  });
}

/** The final review of each move that is a draft, from the latest back, since early positions are the slowest. */
export function* refineReview(
  events: readonly GameEvent[],
  reviews: readonly MoveReview[],
): Generator<MoveReview, void> {
  for (const { move } of reviews.filter((review) => review.draft).sort((a, b) => b.move - a.move)) {
    const refined = reviewMove(events, move);
    if (refined) yield refined;
  }
}
