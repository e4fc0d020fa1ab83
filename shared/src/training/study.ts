import type { GameEvent } from '../room/events.ts';
import { hasCell } from '../game/grid.ts';
import type { Level, Seat } from '../game/types.ts';
import { assess, scoreOf } from '../solver/review/assessment.ts';
import type { Mistake } from '../solver/review/move-review.ts';
import type { Reason } from '../solver/review/reason.ts';
import { draftReview } from '../solver/review/review.ts';
import { turnsOf } from '../solver/review/turns.ts';
import { drillOf, type Drill } from './drill.ts';

const DRILLS_A_GAME = 3;
/** A game of fewer moves says nothing of its player. */
const FEWEST_MOVES = 5;

export type MistakeKind = Reason['kind'];
/** A costly shot that makes a good position to train on. */
export type Regret = { move: number; cost: number; drill: Drill };

/** What is kept of one game's review, for progress and for training. */
export type Study = {
  /** As on the end card: 0 at random, 100 for the Admiral. */
  score: number;
  /** What each level would have scored in the same positions. */
  levels: Record<Level, number>;
  /** The expected hits that each kind of mistake gave up. */
  costs: Partial<Record<MistakeKind, number>>;
  /** Costliest first. */
  regrets: Regret[];
};

function regretsOf(events: readonly GameEvent[], seat: Seat, mistakes: Mistake[]): Regret[] {
  const positions = new Map(turnsOf(events, seat).map(({ move, position }) => [move, position]));
  const regrets: Regret[] = [];
  for (const { move, cell, better, cost } of mistakes.sort((a, b) => b.cost - a.cost || a.move - b.move)) {
    if (regrets.length === DRILLS_A_GAME) break;
    // A chance that was passed over for several turns running is one position.
    if (regrets.some(({ drill }) => hasCell(drill.good, better))) continue;
    const drill = drillOf(positions.get(move)!);
    if (drill && hasCell(drill.good, better) && !hasCell(drill.good, cell))
      regrets.push({ move, cost, drill });
  }
  return regrets;
}

/** Null if the seat hardly played. */
export function studyGame(events: readonly GameEvent[], seat: Seat): Study | null {
  const reviews = draftReview(events, seat);
  if (reviews.length < FEWEST_MOVES) return null;
  const mistakes = reviews.flatMap(({ mistake }) => mistake ?? []);
  const costs: Study['costs'] = {};
  for (const { reason, cost } of mistakes) costs[reason.kind] = (costs[reason.kind] ?? 0) + cost;
  const levelOf = (level: Level): number => Math.round(scoreOf(reviews, level));
  return {
    score: assess(reviews).score,
    levels: { easy: levelOf('easy'), normal: levelOf('normal'), expert: levelOf('expert') },
    costs,
    regrets: regretsOf(events, seat, mistakes),
  };
}

/** The kind of mistake that gave up most over these games, with its cost a game. Null if there was none. */
export function costliestKind(
  studies: readonly Pick<Study, 'costs'>[],
): { kind: MistakeKind; cost: number } | null {
  const totals = new Map<MistakeKind, number>();
  for (const { costs } of studies) {
    for (const [kind, cost] of Object.entries(costs) as [MistakeKind, number][])
      totals.set(kind, (totals.get(kind) ?? 0) + cost);
  }
  const [worst] = [...totals].sort((a, b) => b[1] - a[1]);
  return worst ? { kind: worst[0], cost: worst[1] / studies.length } : null;
}
