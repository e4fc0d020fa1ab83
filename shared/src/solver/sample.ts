import { pick, type Random } from '../game/random.ts';
import { clash, type Berth } from './berths.ts';
import {
  follow,
  isCramped,
  optionsOf,
  rootOf,
  squadsAfter,
  squadsOf,
  type Branch,
  type Squad,
} from './branch.ts';
import type { Budget } from './budget.ts';
import { crowding, type Evidence } from './evidence.ts';
import { credit, emptyTally, type Tally } from './tally.ts';

const GRAIN = 1 << 30;

/** Roughly how likely each berth is: a hit that it covers is one that no other ship has to be lucky enough to. */
function appealOf(evidence: Evidence): (berth: Berth) => number {
  const { tried, tied, free, left } = evidence;
  const luck = Math.max(2, 1 / crowding(evidence));
  const rivals = free.map((berths, kind) => berths.length + tied.filter((each) => each.kind === kind).length);
  return ({ cells, kind }) =>
    cells.reduce((appeal, cell) => (tried[cell] ? appeal * luck : appeal), left[kind]! / rivals[kind]!);
}

/** Shares `weight` among all the berths that each ship could move to while the others stay: far less noisy. */
function creditMoves(tally: Tally, squads: Squad[], fleet: Berth[], weight: number, budget: Budget): void {
  for (const { berths } of squads) {
    const clear: Berth[] = [];
    const blockedBy = fleet.map((): Berth[] => []);
    for (const berth of berths) {
      let [blockers, blocker] = [0, 0];
      for (let ship = 0; ship < fleet.length && blockers < 2; ship++) {
        if (clash(berth, fleet[ship]!)) [blockers, blocker] = [blockers + 1, ship];
      }
      if (blockers === 0) clear.push(berth);
      else if (blockers === 1) blockedBy[blocker]!.push(berth);
    }
    let shares = 0;
    blockedBy.forEach((own, ship) => {
      if (fleet[ship]!.kind !== berths[0]!.kind) return;
      const share = weight / (clear.length + own.length);
      credit(tally, own, share);
      shares += share;
    });
    credit(tally, clear, shares);
    budget.spend(berths.length * (4 + fleet.length));
  }
}

/**
 * Walks down the tree at random until the budget is spent. Each walk counts for the inverse of its chance, its
 * `weight`, so favouring likely branches lowers the noise and adds no bias. Null if every walk met a dead end.
 */
export function sampleTree(
  evidence: Evidence,
  tally: Tally,
  budget: Budget,
  random: Random,
  countLeaf: (leaf: Branch, weight: number) => number,
): Tally | null {
  const appeal = appealOf(evidence);

  function walk(): void {
    let [branch, weight] = [rootOf(evidence), 1];
    for (let options; (options = optionsOf(evidence, branch, budget));) {
      if (options.length === 0) return;
      const appeals = options.map(appeal);
      const sum = appeals.reduce((a, b) => a + b);
      let [rank, lot] = [0, (sum * random(GRAIN)) / GRAIN];
      while (rank < options.length - 1 && (lot -= appeals[rank]!) >= 0) rank++;
      weight *= sum / appeals[rank]!;
      branch = follow(evidence, branch, options, rank, budget);
      budget.spend(10 * options.length);
    }
    const layouts = weight * countLeaf(branch, weight);
    credit(tally, branch.placed, layouts);
    tally.total += layouts;
  }

  while (!budget.exhausted) walk();
  return tally.total > 0 ? tally : null;
}

/** Draws whole layouts: each free ship in turn among the berths still clear, weighed by the choices that it had. */
export function sampleLayouts(evidence: Evidence, budget: Budget, random: Random): Tally | null {
  const tally = emptyTally(evidence.chart, false);
  return sampleTree(evidence, tally, budget, random, (leaf, weight) => {
    const squads = squadsOf(evidence, leaf, budget);
    const fleet: Berth[] = [];
    let layouts = 1;
    for (let rest = squads; rest.length > 0; rest = squadsAfter(rest, fleet.at(-1)!, 0, budget)) {
      if (isCramped(rest)) return 0;
      const { berths, count } = rest[0]!;
      layouts *= berths.length / count;
      fleet.push(pick(berths, random));
    }
    creditMoves(tally, squads, fleet, layouts * weight, budget);
    return layouts;
  });
}

/** The last resort, on a grid so tight that no walk ends in a layout: each ship is judged on its own. */
export function guessLayouts(evidence: Evidence): Tally {
  const tally = { ...emptyTally(evidence.chart, false), total: 1 };
  const appeal = appealOf(evidence);
  evidence.free.forEach((free, kind) => {
    const berths = [...free, ...evidence.tied.filter((berth) => berth.kind === kind)];
    const sum = berths.reduce((total, berth) => total + appeal(berth), 0);
    for (const berth of berths) tally.uses[berth.id] = (evidence.left[kind]! * appeal(berth)) / sum;
  });
  return tally;
}
