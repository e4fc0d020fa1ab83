import type { Random } from '../game/random.ts';
import { Budget } from './budget.ts';
import { countExactly } from './count.ts';
import { crowding, shipsLeft, type Evidence } from './evidence.ts';
import { netOf } from './net.ts';
import { countRoughly } from './rough.ts';
import { guessLayouts, sampleLayouts } from './sample.ts';
import { chancesOf, type Tally } from './tally.ts';
import { TRIO } from './trio.ts';

/** From this share of ship cells on, ships get in each other's way too much to be counted apart. */
const CROWDED = 0.3;
/** By length. The short ships are found last, so they decide how long the hunt is. */
const HUNTING_WEIGHTS = [0, 1, 5, 1.5];
const NET_BONUS = 0.3;

/** What the Admiral makes of a position. */
export type Survey = {
  evidence: Evidence;
  tally: Tally;
  crowded: boolean;
  /** Whether no hit or echo points anywhere. */
  hunting: boolean;
  /** By cell: the chance of a hit, so 0 where already tried. */
  chances: number[];
  /** By cell: how good a shot it is. Positive wherever the chance is. */
  scores: number[];
};

function huntingScores(evidence: Evidence, tally: Tally): number[] {
  const weights = evidence.chart.kinds.map(({ length }) => HUNTING_WEIGHTS[length] ?? 1);
  const net = netOf(evidence);
  return chancesOf(evidence.chart, tally, weights).map((score, cell) =>
    net[cell] ? score * (1 + NET_BONUS) : score,
  );
}

/** Takes at most three times `steps`. Null if it proves that no layout agrees with the evidence. */
export function surveyOf(evidence: Evidence, steps: number, random: Random): Survey | null {
  const crowded = crowding(evidence) >= CROWDED;
  const tally =
    (crowded || shipsLeft(evidence) <= TRIO ? countExactly(evidence, new Budget(steps)) : null) ??
    (crowded ? sampleLayouts(evidence, new Budget(steps), random) : null) ??
    countRoughly(evidence, steps / 8, random) ??
    guessLayouts(evidence);
  if (tally.total === 0) return null;
  const chances = chancesOf(evidence.chart, tally).map((chance, cell) => (evidence.tried[cell] ? 0 : chance));
  const hunting = evidence.hits.length === 0 && evidence.echoes.length === 0;
  const scores = hunting && !crowded ? huntingScores(evidence, tally) : chances;
  return { evidence, tally, crowded, hunting, chances, scores };
}
