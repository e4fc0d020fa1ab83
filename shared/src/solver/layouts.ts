import type { Berth } from './berths.ts';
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
import type { Evidence } from './evidence.ts';

/** Shows `accept` each layout under `start`, until it accepts one or the budget is spent. */
function search(
  evidence: Evidence,
  start: Branch,
  budget: Budget,
  accept: (fleet: Berth[]) => boolean,
): boolean {
  function searchFree(squads: Squad[], fleet: Berth[]): boolean {
    budget.spend(30);
    if (squads.length === 0) return accept(fleet);
    if (isCramped(squads)) return false;
    return squads[0]!.berths.some(
      (berth, rank) =>
        !budget.exhausted && searchFree(squadsAfter(squads, berth, rank + 1, budget), [...fleet, berth]),
    );
  }

  function searchBelow(branch: Branch): boolean {
    const options = optionsOf(evidence, branch, budget);
    if (!options) return searchFree(squadsOf(evidence, branch, budget), branch.placed);
    return options.some(
      (_, rank) => !budget.exhausted && searchBelow(follow(evidence, branch, options, rank, budget)),
    );
  }

  return searchBelow(start);
}

/** Every layout, known wrecks aside. Null if the budget does not allow it. */
export function listLayouts(evidence: Evidence, budget: Budget): Berth[][] | null {
  const layouts: Berth[][] = [];
  search(evidence, rootOf(evidence), budget, (fleet) => {
    layouts.push(fleet);
    return false;
  });
  return budget.exhausted ? null : layouts;
}

/** Whether any layout agrees with the evidence. Null if the budget does not settle it. */
export function hasLayout(evidence: Evidence, budget: Budget): boolean | null {
  return search(evidence, rootOf(evidence), budget, () => true) || (budget.exhausted ? null : false);
}

/** Whether some layout has a ship on this untried cell. Null if the budget does not settle it. */
export function canHoldShip(evidence: Evidence, cell: number, budget: Budget): boolean | null {
  const root = rootOf(evidence);
  const found = [evidence.tied, ...evidence.free].some((berths) => {
    budget.spend(3 * berths.length);
    return berths.some(
      (berth) =>
        berth.cells.includes(cell) &&
        !budget.exhausted &&
        search(evidence, follow(evidence, root, [berth], 0, budget), budget, () => true),
    );
  });
  return found || (budget.exhausted ? null : false);
}
