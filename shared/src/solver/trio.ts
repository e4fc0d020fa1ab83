import type { Chart } from './berths.ts';
import type { Squad } from './branch.ts';
import type { Budget } from './budget.ts';

type Box = { id: number; marks: number[] };

export const TRIO = 3;
/** Stands in for a missing ship: it has one berth, which clashes with nothing. */
const PHANTOM: Box[] = [{ id: -1, marks: [] }];
const FACTORIALS = [1, 1, 2, 6];

let scratch = new Int32Array(0);

/**
 * Counts the layouts of two or three free ships without listing any, and adds each berth's to `uses`.
 *
 * Two boxes share a box or nothing, and a box has one more even mark than odd ones. So adding up, with those
 * signs, how many berths of a ship lie on each mark of a box gives how many of them clash with it. Three boxes
 * that clash two by two also share a box, so triple clashes are counted in the same way. Inclusion and exclusion
 * does the rest.
 */
export function countTrio(chart: Chart, squads: readonly Squad[], uses: number[], budget: Budget): number {
  const ships: Box[][] = [];
  /** How many times the three, told apart, make the same layout. */
  let repeats = 1;
  for (const { berths, count } of squads) {
    for (let twin = 0; twin < count; twin++) ships.push(berths);
    repeats *= FACTORIALS[count]!;
  }
  while (ships.length < TRIO) ships.push(PHANTOM);

  // Row `ship` holds how many of that ship's berths lie on each mark. Row `TRIO + ship` holds, for the berths of
  // the other two that lie on each mark, how many clashes they have between them.
  const size = chart.marks;
  if (scratch.length < 2 * TRIO * size) scratch = new Int32Array(2 * TRIO * size);
  const rows = scratch.fill(0, 0, 2 * TRIO * size);
  let steps = 100 + size / 4;
  for (let ship = 0; ship < TRIO; ship++) {
    for (const { marks } of ships[ship]!) {
      for (let at = 0; at < marks.length; at++) rows[ship * size + marks[at]!]!++;
      steps += 4 + 3 * marks.length;
    }
  }
  budget.spend(steps);

  const clearPairs: number[] = [];
  /** By ship: the clashing pairs of the other two. */
  const clashes = [0, 0, 0];
  for (let ship = 0; ship < TRIO; ship++) {
    const [next, last] = [(ship + 1) % TRIO, (ship + 2) % TRIO];
    for (const { marks } of ships[ship]!) {
      let withNext = 0;
      let withLast = 0;
      for (let at = 0; at < marks.length; at++) {
        const mark = marks[at]!;
        const sign = 1 - 2 * (mark & 1);
        withNext += sign * rows[next * size + mark]!;
        withLast += sign * rows[last * size + mark]!;
      }
      for (let at = 0; at < marks.length; at++) {
        rows[(TRIO + next) * size + marks[at]!]! += withLast;
        rows[(TRIO + last) * size + marks[at]!]! += withNext;
      }
      clashes[last]! += withNext;
      clearPairs.push((ships[next]!.length - withNext) * (ships[last]!.length - withLast));
    }
  }

  let total = 0;
  let [ship, offset] = [0, 0];
  for (const { berths, count } of squads) {
    const [next, last, both] = [((ship + 1) % TRIO) * size, ((ship + 2) % TRIO) * size, (TRIO + ship) * size];
    for (let rank = 0; rank < berths.length; rank++) {
      const { id, marks } = berths[rank]!;
      let layouts = clearPairs[offset + rank]! - clashes[ship]!;
      for (let at = 0; at < marks.length; at++) {
        const mark = marks[at]!;
        layouts += (1 - 2 * (mark & 1)) * (rows[both + mark]! - rows[next + mark]! * rows[last + mark]!);
      }
      uses[id]! += (layouts * count) / repeats;
      if (ship === 0) total += layouts;
    }
    ship += count;
    offset += count * berths.length;
  }
  return total / repeats;
}
