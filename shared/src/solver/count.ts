import {
  follow,
  isCramped,
  optionsOf,
  rootOf,
  shipsIn,
  squadsAfter,
  squadsOf,
  type Branch,
  type Squad,
} from './branch.ts';
import type { Budget } from './budget.ts';
import type { Evidence } from './evidence.ts';
import { credit, emptyTally, type Tally } from './tally.ts';
import { countTrio, TRIO } from './trio.ts';

/**
 * Goes through every way to explain the hits and echoes, and credits the berths that do. `countLeaf` gives the
 * layouts under a leaf, which is about `share` of the whole tree.
 */
export function countTree(
  evidence: Evidence,
  tally: Tally,
  budget: Budget,
  countLeaf: (leaf: Branch, share: number) => number,
  isNegligible?: (branch: Branch) => boolean,
): Tally | null {
  function countBelow(branch: Branch, share: number): number {
    const options = optionsOf(evidence, branch, budget);
    if (!options) return countLeaf(branch, share);
    if (options.length === 0 || isNegligible?.(branch)) {
      budget.advance(share);
      return 0;
    }
    let total = 0;
    for (let rank = 0; rank < options.length && !budget.exhausted; rank++) {
      const layouts = countBelow(follow(evidence, branch, options, rank, budget), share / options.length);
      tally.uses[options[rank]!.id]! += layouts;
      total += layouts;
    }
    return total;
  }

  tally.total = countBelow(rootOf(evidence), 1);
  return budget.exhausted ? null : tally;
}

/** Counts every layout, trying each berth for all free ships but three. Null if the budget does not allow it. */
export function countExactly(evidence: Evidence, budget: Budget): Tally | null {
  const tally = emptyTally(evidence.chart, true);

  function countFew(squads: Squad[]): number {
    if (shipsIn(squads) > 1) return countTrio(evidence.chart, squads, tally.uses, budget);
    credit(tally, squads[0]?.berths ?? [], 1);
    return squads[0]?.berths.length ?? 1;
  }

  function countFree(squads: Squad[], share: number): number {
    const cramped = isCramped(squads);
    if (cramped || shipsIn(squads) <= TRIO) {
      budget.advance(share);
      return cramped ? 0 : countFew(squads);
    }
    const { berths, count } = squads[0]!;
    let [total, rest] = [0, share];
    for (let rank = 0; rank + count <= berths.length && !budget.exhausted; rank++) {
      // Twins take their berths in order, so an early berth has more of the work under it than a late one.
      const part = (rest * count) / (berths.length - rank);
      const layouts = countFree(squadsAfter(squads, berths[rank]!, rank + 1, budget), part);
      tally.uses[berths[rank]!.id]! += layouts;
      total += layouts;
      rest -= part;
    }
    return total;
  }

  return countTree(evidence, tally, budget, (leaf, share) =>
    countFree(squadsOf(evidence, leaf, budget), share),
  );
}
