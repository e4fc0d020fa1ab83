import { shipCells } from '../game/fleet.ts';
import { indexOf, squareAround } from '../game/grid.ts';
import { countSunk, knownWrecks } from '../game/shots.ts';
import type { Rules, Ship } from '../game/types.ts';
import { chartOf, clash, type Berth, type Chart } from './berths.ts';
import type { Knowledge } from './position.ts';

/** A radar square that still owes `need` ship cells to ships that are not known wrecks. */
export type Echo = { cells: number[]; need: number };

/**
 * What the answers prove, one ship at a time. A layout agrees with them when it takes its ships from `tied` and
 * `free` without a clash, covers every cell of `hits`, and gives each echo exactly what it needs.
 */
export type Evidence = {
  rules: Rules;
  chart: Chart;
  /** For each cell, the number of the shot fired at it, from 1, or 0. */
  tried: number[];
  /** How many ships of each kind are not known wrecks. */
  left: number[];
  /** How many ships are not sunk: fewer than `left` holds, where wrecks are not shown. */
  afloat: number;
  /** The hits outside known wrecks. */
  hits: number[];
  echoes: Echo[];
  /** The possible berths that cover a hit or part of an echo. */
  tied: Berth[];
  /** The other possible berths, by kind. */
  free: Berth[][];
};

const WATER = 1;
const HIT = 2;
const ECHO = 4;
/** Next to a hit, where ships cannot touch: only the ship that was hit can lie there. */
const BESIDE = 8;

export function overlap(berth: Berth, cells: readonly number[]): number {
  let count = 0;
  for (const cell of berth.cells) if (cells.includes(cell)) count++;
  return count;
}

/** A ship that is hit all over answered `sunk` at its last shot and only there; any other never did. */
function agrees({ shots }: Knowledge, tried: number[], { cells }: Berth): boolean {
  let [last, sinkings, whole] = [0, 0, true];
  for (const cell of cells) {
    const order = tried[cell]!;
    if (order === 0) {
      whole = false;
      continue;
    }
    const { result, length = cells.length } = shots[order - 1]!;
    if (result === 'miss' || length !== cells.length) return false;
    if (result === 'sunk') sinkings++;
    last = Math.max(last, order);
  }
  return whole ? sinkings === 1 && shots[last - 1]!.result === 'sunk' : sinkings === 0;
}

function findBerth(chart: Chart, { x, y, length, direction }: Ship): Berth | undefined {
  return chart.kinds
    .find((kind) => kind.length === length)
    ?.berths.find(
      ({ ship }) => ship.x === x && ship.y === y && (length === 1 || ship.direction === direction),
    );
}

/** Null when the answers plainly contradict the rules or each other. Each shot is at a new cell of the grid. */
export function evidenceOf(knowledge: Knowledge): Evidence | null {
  const { rules, shots, scans } = knowledge;
  const chart = chartOf(rules);
  const tried = new Array<number>(chart.cells).fill(0);
  const flags = new Array<number>(chart.cells).fill(0);
  shots.forEach((shot, order) => {
    tried[indexOf(rules, shot)] = order + 1;
    flags[indexOf(rules, shot)] = shot.result === 'miss' ? WATER : HIT;
  });

  const left = chart.kinds.map((kind) => kind.count);
  const wrecks: Berth[] = [];
  for (const ship of knownWrecks(rules, shots)) {
    const wreck = findBerth(chart, ship);
    if (!wreck || !agrees(knowledge, tried, wreck) || --left[wreck.kind]! < 0) return null;
    if (wrecks.some((each) => clash(each, wreck))) return null;
    wrecks.push(wreck);
    for (const cell of wreck.cells) flags[cell] = WATER;
  }
  const hits = shots.map((shot) => indexOf(rules, shot)).filter((cell) => flags[cell] === HIT);
  if (!rules.touching) {
    const shores = wrecks.flatMap(({ ship }) => shipCells(ship)).flatMap((cell) => squareAround(rules, cell));
    for (const cell of shores) flags[indexOf(rules, cell)]! |= WATER;
    for (const hit of shots.filter((shot) => shot.result === 'hit')) {
      for (const cell of squareAround(rules, hit)) {
        flags[indexOf(rules, cell)]! |= cell.x === hit.x || cell.y === hit.y ? BESIDE : WATER;
      }
    }
  }

  const echoes: Echo[] = [];
  for (const scan of scans) {
    const cells = squareAround(rules, scan.cell).map((cell) => indexOf(rules, cell));
    const need = wrecks.reduce((count, wreck) => count - overlap(wreck, cells), scan.count);
    if (need < 0 || need > cells.filter((cell) => !(flags[cell]! & WATER)).length) return null;
    if (need > 0) echoes.push({ cells, need });
    for (const cell of cells) flags[cell]! |= need > 0 ? ECHO : WATER;
  }

  const tied: Berth[] = [];
  const free = chart.kinds.map(({ berths }, kind) => {
    const open: Berth[] = [];
    if (left[kind] === 0) return open;
    for (const berth of berths) {
      const { cells } = berth;
      let met = 0;
      for (let step = 0; step < cells.length; step++) met |= flags[cells[step]!]!;
      if (met === 0) open.push(berth);
      else if (met & WATER || (met & BESIDE && !(met & HIT)) || !agrees(knowledge, tried, berth)) continue;
      else if (echoes.every((echo) => overlap(berth, echo.cells) <= echo.need)) tied.push(berth);
    }
    return open;
  });
  const afloat = rules.fleet.length - countSunk(shots);
  return { rules, chart, tried, left, afloat, hits, echoes, tied, free };
}

export function untriedCells({ tried }: Evidence): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < tried.length; cell++) if (tried[cell] === 0) cells.push(cell);
  return cells;
}

/** The share of the untried cells that hide a ship. */
export function crowding({ chart, left, hits, tried }: Evidence): number {
  const hidden = chart.kinds.reduce((sum, { length }, kind) => sum + length * left[kind]!, -hits.length);
  return Math.max(1, hidden) / Math.max(1, tried.filter((order) => order === 0).length);
}
