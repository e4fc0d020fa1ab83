import type { Random } from '../game/random.ts';
import { Budget } from './budget.ts';
import { countExactly } from './count.ts';
import { crowding, type Evidence } from './evidence.ts';
import { netOf } from './net.ts';
import { countRoughly } from './rough.ts';
import { guessLayouts, sampleLayouts } from './sample.ts';
import { chancesOf, type Tally } from './tally.ts';
import { TRIO } from './trio.ts';

/** From this share of ship cells on, ships get in each other's way too much to be counted apart. */
const CROWDED = 0.3;
/** By length. The short ships are found last, so they decide how long the hunt is. */
const HUNTING_WEIGHTS = [0, 1, 5, 1.5];
/** Favours the cells of a smallest net, so that the shots that look for long ships also close in on the shortest. */
const NET_BONUS = 0.3;

/** What the Admiral makes of a position. */
export type Survey = {
  evidence: Evidence;
  tally: Tally;
  crowded: boolean;
  /** Whether no hit or echo seems to point to a ship afloat. */
  hunting: boolean;
  /** By cell: the chance of a hit, so 0 where already tried. */
  chances: number[];
  /** By cell: how good a shot it is. Positive wherever the chance is. */
  scores: number[];
};

/** By kind, how many ships nothing points to, on average. */
function unseenShips({ free }: Evidence, { uses, total }: Tally): number[] {
  return free.map((berths) => berths.reduce((sum, { id }) => sum + uses[id]!, 0) / total);
}

function huntingScores(evidence: Evidence, tally: Tally, unseen: readonly number[]): number[] {
  const { chart, tried } = evidence;
  const weights = chart.kinds.map(({ length }) => HUNTING_WEIGHTS[length] ?? 1);
  const net = netOf(
    evidence,
    Math.max(
      0,
      unseen.findLastIndex((ships) => ships > 0.5),
    ),
  );
  return chancesOf(chart, tally, weights).map((score, cell) =>
    tried[cell] ? 0 : net[cell] ? score * (1 + NET_BONUS) : score,
  );
}

/** Takes at most a little over twice `steps`. Null if it proves that no layout agrees with the evidence. */
export function surveyOf(evidence: Evidence, steps: number, random: Random): Survey | null {
  const { chart, tried, afloat } = evidence;
  const crowded = crowding(evidence) >= CROWDED;
  const tally =
    (crowded || afloat <= TRIO ? countExactly(evidence, new Budget(steps)) : null) ??
    (crowded ? sampleLayouts(evidence, new Budget(steps), random) : null) ??
    countRoughly(evidence, steps / 8, random) ??
    guessLayouts(evidence);
  if (tally.total === 0) return null;
  const chances = chancesOf(chart, tally).map((chance, cell) => (tried[cell] ? 0 : chance));
  const unseen = unseenShips(evidence, tally);
  const hunting = unseen.reduce((sum, ships) => sum + ships) > afloat - 0.5;
  const scores = hunting && !crowded ? huntingScores(evidence, tally, unseen) : chances;
  return { evidence, tally, crowded, hunting, chances, scores };
}
