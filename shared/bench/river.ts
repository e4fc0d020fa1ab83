// Computes src/solver/players/river.json. Run it with `npx tsx shared/bench/river.ts`.
import { formatShips, PRESETS, type Shot } from '../src/index.ts';
import { coverOf, riverFleets, splitFleets, unfoldPlan } from '../src/solver/players/river.ts';
import { writeTable } from './write-table.ts';

const PLANS = 48;
/** For the mix of hiding places: how many replies are learnt from, and how fast. */
const LEARNING = { rounds: 800, rate: 0.25 };
/** For the mix of plans: how many times each is chosen anew, and how much the fleets that last longest matter. */
const POLISHING = { rounds: 10, sharpness: 12 };
const LOTS = 2_000;

const { width, fleet: lengths } = PRESETS.river;
const SHIP_CELLS = lengths.reduce((a, b) => a + b);
const fleets = riverFleets().map((fleet) => fleet.map(({ ship }) => ship));
const names = fleets.map(formatShips);
const mirrorOf = fleets.map((fleet) =>
  names.indexOf(formatShips(fleet.map((ship) => ({ ...ship, x: width - ship.x - ship.length })))),
);

/** Once the sure hits are fired, the fleets that are still possible are the whole position. */
type State = { ranks: number[]; options: Option[]; weight: number; misses: number; best?: Option };
type Option = { cell: number; water: State[]; hits: State[] };

const known = new Map<string, State[]>();
/** Each state comes after those that it leads to. */
const states: State[] = [];

/** The states that firing every sure hit leads to. */
function statesOf(ranks: number[], shots: Shot[]): State[] {
  const key = ranks.join();
  let found = known.get(key);
  if (found) return found;
  const cover = coverOf(ranks, shots);
  const after = (cell: number) =>
    splitFleets(ranks, shots, cell).map(({ shot, ranks }) => ({
      shot,
      next: statesOf(ranks, [...shots, shot]),
    }));
  const sure = cover.indexOf(ranks.length);
  if (sure >= 0 && ranks.length > 1) found = after(sure).flatMap(({ next }) => next);
  else {
    const cells = ranks.length > 1 ? [...cover.keys()].filter((cell) => cover[cell]! > 0) : [];
    const options = cells.map((cell) => {
      const groups = after(cell);
      const where = (miss: boolean) =>
        groups.filter(({ shot }) => (shot.result === 'miss') === miss).flatMap(({ next }) => next);
      return { cell, water: where(true), hits: where(false) };
    });
    found = [{ ranks, options, weight: 0, misses: 0 }];
    states.push(found[0]!);
  }
  known.set(key, found);
  return found;
}

const [root] = statesOf([...fleets.keys()], []) as [State];

/** Finds the plan with the fewest misses for these weights. Gives each fleet's shots, from either bank on average. */
function bestReply(weights: readonly number[]): number[] {
  for (const state of states) {
    if (state.options.length === 0) state.weight = weights[state.ranks[0]!]!;
    else state.misses = Infinity;
    for (const option of state.options) {
      let [weight, misses] = [0, 0];
      for (const next of option.water)
        [weight, misses] = [weight + next.weight, misses + next.weight + next.misses];
      for (const next of option.hits) [weight, misses] = [weight + next.weight, misses + next.misses];
      if (misses < state.misses) Object.assign(state, { weight, misses, best: option });
    }
  }
  const shots = fleets.map(() => 0);
  function follow({ ranks, best }: State, misses: number): void {
    if (!best) shots[ranks[0]!] = SHIP_CELLS + misses;
    best?.water.forEach((next) => follow(next, misses + 1));
    best?.hits.forEach((next) => follow(next, misses));
  }
  follow(root, 0);
  return shots.map((each, rank) => (each + shots[mirrorOf[rank]!]!) / 2);
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const add = (a: readonly number[], b: readonly number[], times: number): number[] =>
  a.map((each, rank) => each + times * b[rank]!);

/** Shares that favour the fleets that have lasted longest. */
function favouring(totals: readonly number[], rate: number): number[] {
  const most = Math.max(...totals);
  const weights = totals.map((total) => Math.exp(rate * (total - most)));
  const all = sum(weights);
  return weights.map((weight) => weight / all);
}

// Multiplicative weights: the hider's mean mix over the rounds tends to the best one.
let [totals, mix] = [fleets.map(() => 0), fleets.map(() => 0)];
for (let round = 0; round < LEARNING.rounds; round++) {
  const weights = favouring(totals, LEARNING.rate);
  mix = add(mix, weights, 1 / LEARNING.rounds);
  totals = add(totals, bestReply(weights), 1);
}
const hiding = mix.map((share) => Math.round(share * LOTS));
const floor = sum(bestReply(hiding).map((shots, rank) => shots * hiding[rank]!)) / sum(hiding);

// A few plans must do, so each in turn gives way to the best reply to the fleets that the others leave longest.
const chosen: { cells: string; shots: number[] }[] = [];
let kept = { worst: Infinity, plans: [''] };
totals = fleets.map(() => 0);
for (let turn = 0; turn < PLANS * POLISHING.rounds; turn++) {
  const old = chosen[turn % PLANS];
  if (old) totals = add(totals, old.shots, -1);
  const shots = bestReply(
    favouring(totals, POLISHING.sharpness / PLANS).map((share, rank) => share * (mix[rank]! + 1 / LOTS)),
  );
  let cells = '';
  unfoldPlan((ranks) => {
    const { cell } = known.get(ranks.join())![0]!.best!;
    cells += cell.toString(16);
    return cell;
  });
  chosen[turn % PLANS] = { cells, shots };
  totals = add(totals, shots, 1);
  const worst = Math.max(...totals) / PLANS;
  if (chosen.length === PLANS && worst < kept.worst)
    kept = { worst, plans: chosen.map((each) => each.cells) };
}

await writeTable('river.json', { plans: kept.plans, hiding });
console.log(
  `No fleet takes more than ${kept.worst.toFixed(3)} shots, and no plan sinks the hidden ones in under ${floor.toFixed(3)}.`,
);
