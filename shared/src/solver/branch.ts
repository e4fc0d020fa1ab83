import { clash, type Berth } from './berths.ts';
import type { Budget } from './budget.ts';
import { overlap, type Evidence } from './evidence.ts';

/**
 * Some ships set down so as to explain part of the evidence. Counting, sampling and listing all walk this one
 * tree, in which each layout lies under exactly one leaf.
 */
export type Branch = {
  placed: Berth[];
  /** Ships still to set down, by kind. */
  left: number[];
  /** Hits still to cover. */
  hits: number[];
  /** What each echo still needs. */
  needs: number[];
  tied: Berth[];
};

/** `count` ships of one length, free to take any of `berths`. */
export type Squad = { berths: Berth[]; count: number };

export function rootOf({ left, hits, echoes, tied }: Evidence): Branch {
  return { placed: [], left, hits, needs: echoes.map((echo) => echo.need), tied };
}

/** The hit with the fewest explanations goes first, which finds a dead end soonest. */
function hardestHit({ chart }: Evidence, { hits, tied }: Branch, budget: Budget): number {
  if (hits.length === 1) return hits[0]!;
  const ways = new Array<number>(chart.cells).fill(0);
  for (const { cells } of tied) for (const cell of cells) ways[cell]!++;
  budget.spend(chart.cells + 3 * tied.length);
  return hits.reduce((hardest, hit) => (ways[hit]! < ways[hardest]! ? hit : hardest));
}

/** The berths that can explain the next hit or echo. Null at a leaf, where nothing is left to explain. */
export function optionsOf(evidence: Evidence, branch: Branch, budget: Budget): Berth[] | null {
  budget.spend(60 + 3 * branch.tied.length);
  if (branch.hits.length > 0) {
    const hit = hardestHit(evidence, branch, budget);
    return branch.tied.filter((berth) => berth.cells.includes(hit));
  }
  const echo = evidence.echoes.find((_, index) => branch.needs[index]! > 0);
  return echo ? branch.tied.filter((berth) => overlap(berth, echo.cells) > 0) : null;
}

/** Sets down `options[index]`. Several options may lie in one echo together, so the earlier ones are ruled out. */
export function follow(
  { echoes }: Evidence,
  branch: Branch,
  options: readonly Berth[],
  index: number,
  budget: Budget,
): Branch {
  const berth = options[index]!;
  const left = branch.left.with(berth.kind, branch.left[berth.kind]! - 1);
  const hits = branch.hits.filter((hit) => !berth.cells.includes(hit));
  const needs = echoes.map((echo, rank) => branch.needs[rank]! - overlap(berth, echo.cells));
  let tied = branch.tied.filter((each) => left[each.kind]! > 0 && !clash(each, berth));
  budget.spend(60 + 3 * (branch.tied.length + branch.hits.length));
  if (echoes.length > 0) {
    const passed = new Set(options.slice(0, index));
    const fits = (each: Berth): boolean =>
      echoes.every((echo, rank) => overlap(each, echo.cells) <= needs[rank]!);
    budget.spend(10 * index + 15 * tied.length * echoes.length);
    tied = tied.filter((each) => !passed.has(each) && fits(each));
  }
  return { placed: [...branch.placed, berth], left, hits, needs, tied };
}

function clearOf(berths: readonly Berth[], berth: Berth, from: number, budget: Budget): Berth[] {
  const clear: Berth[] = [];
  for (let index = from; index < berths.length; index++) {
    if (!clash(berths[index]!, berth)) clear.push(berths[index]!);
  }
  budget.spend(20 + 2 * (berths.length - from));
  return clear;
}

/** The ships that a leaf leaves free, longest first. */
export function squadsOf({ free }: Evidence, { placed, left }: Branch, budget: Budget): Squad[] {
  const squads: Squad[] = [];
  left.forEach((count, kind) => {
    if (count === 0) return;
    squads.push({
      count,
      berths: placed.reduce((rest, each) => clearOf(rest, each, 0, budget), free[kind]!),
    });
  });
  return squads;
}

/** The squads once a ship of the first takes `berth`. Its twins keep to the berths from rank `from` on. */
export function squadsAfter(squads: readonly Squad[], berth: Berth, from: number, budget: Budget): Squad[] {
  const rest: Squad[] = [];
  squads.forEach(({ berths, count }, rank) => {
    if (rank > 0) rest.push({ count, berths: clearOf(berths, berth, 0, budget) });
    else if (count > 1) rest.push({ count: count - 1, berths: clearOf(berths, berth, from, budget) });
  });
  return rest;
}

export const shipsIn = (squads: readonly Squad[]): number =>
  squads.reduce((sum, { count }) => sum + count, 0);

export const isCramped = (squads: readonly Squad[]): boolean =>
  squads.some(({ berths, count }) => berths.length < count);
