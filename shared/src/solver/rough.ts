import type { Random } from '../game/random.ts';
import type { Branch } from './branch.ts';
import { Budget } from './budget.ts';
import { countTree } from './count.ts';
import type { Evidence } from './evidence.ts';
import { sampleTree } from './sample.ts';
import { credit, emptyTally, type Tally } from './tally.ts';

/** The layouts of a leaf's free ships, if they could never clash. */
function countApart({ free }: Evidence, { left }: Branch): number {
  let layouts = 1;
  for (let kind = 0; kind < left.length; kind++) {
    for (let twin = 0; twin < left[kind]!; twin++) layouts *= (free[kind]!.length - twin) / (twin + 1);
  }
  return layouts;
}

/** Whenever a ship explains nothing, it is as likely on one of its free berths as on another. */
function creditFreeShips({ left, tied, free }: Evidence, tally: Tally): Tally {
  const idle = left.map((count) => count * tally.total);
  for (const { id, kind } of tied) idle[kind]! -= tally.uses[id]!;
  free.forEach((berths, kind) => credit(tally, berths, Math.max(0, idle[kind]!) / berths.length));
  return tally;
}

/**
 * An estimate in microseconds, nearly right on an open grid: only the ships that explain a hit or an echo are kept
 * from clashing. Where even their ways are too many to go through in `steps`, they are sampled.
 */
export function countRoughly(evidence: Evidence, steps: number, random: Random): Tally | null {
  const budget = new Budget(steps);
  let fewest = Infinity;
  function countLeaf(leaf: Branch, share: number): number {
    const layouts = countApart(evidence, leaf);
    if (layouts > 0) fewest = Math.min(fewest, leaf.placed.length);
    budget.advance(share);
    return layouts;
  }
  // Each ship more than the hits need is a coincidence. One is worth counting, two are not.
  const isNegligible = (branch: Branch): boolean => branch.placed.length > fewest;
  const tally =
    countTree(evidence, emptyTally(evidence.chart, false), budget, countLeaf, isNegligible) ??
    sampleTree(evidence, emptyTally(evidence.chart, false), new Budget(steps), random, (leaf) =>
      countApart(evidence, leaf),
    );
  return tally && creditFreeShips(evidence, tally);
}
