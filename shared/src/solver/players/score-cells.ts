import type { Random } from '../../game/random.ts';
import { Budget } from '../odds/budget.ts';
import { countExactly } from '../odds/count.ts';
import { LAST_SHIPS } from '../odds/count-last-three.ts';
import { estimateQuickly } from '../odds/estimate.ts';
import { crowding, type Evidence } from '../odds/evidence.ts';
import { guessFleets, sampleFleets } from '../odds/sample.ts';
import { chancesOf, type Tally } from '../odds/tally.ts';
import { huntingCover } from './hunting-cover.ts';

/** From this share of ship cells on, ships get in each other's way too much to be counted apart. */
const CROWDED = 0.3;
/** By length. The short ships are found last, so they decide how long the hunt is. */
const HUNTING_WEIGHTS = [0, 1, 5, 1.5];
/** Favours the cells of a smallest cover, so that the shots that look for long ships also close in on the shortest. */
const COVER_BONUS = 0.3;

/** What the Admiral makes of a position. */
export type CellScores = {
  evidence: Evidence;
  tally: Tally;
  crowded: boolean;
  /** Whether no hit or scan seems to point to a ship afloat. */
  hunting: boolean;
  /** By cell: the chance of a hit, so 0 where already tried. */
  chances: number[];
  /** By cell: how good a shot it is. Positive wherever the chance is. */
  scores: number[];
};

/** By kind, how many ships nothing points to, on average. */
function unseenShips({ free }: Evidence, { uses, total }: Tally): number[] {
  return free.map((placements) => placements.reduce((sum, { id }) => sum + uses[id]!, 0) / total);
}

function huntingScores(evidence: Evidence, tally: Tally, unseen: readonly number[]): number[] {
  const { table, tried } = evidence;
  const weights = table.kinds.map(({ length }) => HUNTING_WEIGHTS[length] ?? 1);
  const cover = huntingCover(
    evidence,
    Math.max(
      0,
      unseen.findLastIndex((ships) => ships > 0.5),
    ),
  );
  return chancesOf(table, tally, weights).map((score, cell) =>
    tried[cell] ? 0 : cover[cell] ? score * (1 + COVER_BONUS) : score,
  );
}

/** Takes at most a little over twice `steps`. Null if it proves that no fleet agrees with the evidence. */
export function scoreCells(evidence: Evidence, steps: number, random: Random): CellScores | null {
  const { table, tried, afloat } = evidence;
  const crowded = crowding(evidence) >= CROWDED;
  const tally =
    (crowded || afloat <= LAST_SHIPS ? countExactly(evidence, new Budget(steps)) : null) ??
    (crowded ? sampleFleets(evidence, new Budget(steps), random) : null) ??
    estimateQuickly(evidence, steps / 8, random) ??
    guessFleets(evidence);
  if (tally.total === 0) return null;
  const chances = chancesOf(table, tally).map((chance, cell) => (tried[cell] ? 0 : chance));
  const unseen = unseenShips(evidence, tally);
  const hunting = unseen.reduce((sum, ships) => sum + ships) > afloat - 0.5;
  const scores = hunting && !crowded ? huntingScores(evidence, tally, unseen) : chances;
  return { evidence, tally, crowded, hunting, chances, scores };
}
