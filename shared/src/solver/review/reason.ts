import { cellAt, hasCell, indexOf, squareAround } from '../../game/grid.ts';
import { provenWater } from '../../game/shots.ts';
import type { Cell } from '../../game/types.ts';
import type { Evidence, Knowledge } from '../odds/evidence.ts';
import { leadTo, woundsOf } from '../players/hunt-and-target.ts';

/** Why a shot was worse than another, as a player would put it. */
export type Reason =
  /** No ship left fits there. */
  | { kind: 'no-room' }
  /** It is next to a wreck, and ships cannot touch. */
  | { kind: 'beside-wreck' }
  /** A ship was hit at `hit` and not finished. */
  | { kind: 'unfinished'; hit: Cell }
  /** The hits up to `hit` made a line, and the shot left it. */
  | { kind: 'off-line'; hit: Cell }
  /** The radar had found a ship around `scan`. */
  | { kind: 'radar'; scan: Cell }
  /** The better cell was certain. */
  | { kind: 'sure-hit' }
  /** Ships had fewer ways to lie there. */
  | { kind: 'less-room' };

/** Whether one ship could cover this cell and several hits. */
const isInLine = ({ rules, tied }: Evidence, wounds: Set<number>, cell: Cell): boolean =>
  tied.some(
    ({ cells }) =>
      cells.includes(indexOf(rules, cell)) && cells.filter((each) => wounds.has(each)).length > 1,
  );

/** The nearest hit on a ship afloat that could also cover this cell. */
function woundNear({ rules, tied }: Evidence, wounds: Set<number>, cell: Cell): Cell | undefined {
  const distance = ({ x, y }: Cell): number => Math.abs(x - cell.x) + Math.abs(y - cell.y);
  return tied
    .filter(({ cells }) => cells.includes(indexOf(rules, cell)))
    .flatMap(({ cells }) => cells.filter((each) => wounds.has(each)))
    .map((each) => cellAt(rules, each))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The plainest reason to prefer `better` to `cell`. Only the odds tell that one is `impossible`, or the other `sure`.
 */
export function reasonFor(
  evidence: Evidence,
  { rules, shots, scans }: Knowledge,
  cell: Cell,
  better: Cell,
  { impossible, sure }: { impossible: boolean; sure: boolean },
): Reason {
  if (impossible) return { kind: hasCell(provenWater(rules, shots), cell) ? 'beside-wreck' : 'no-room' };
  const wounds = woundsOf(evidence);
  const hit = woundNear(evidence, wounds, better);
  if (hit && leadTo(evidence, wounds, indexOf(rules, cell)) === 0) return { kind: 'unfinished', hit };
  if (hit && isInLine(evidence, wounds, better) && !isInLine(evidence, wounds, cell))
    return { kind: 'off-line', hit };
  const unheeded = scans.find((scan) => {
    const square = squareAround(rules, scan.cell);
    const found = shots.filter((shot) => shot.result !== 'miss' && hasCell(square, shot)).length;
    return found < scan.count && hasCell(square, better) && !hasCell(square, cell);
  });
  return unheeded ? { kind: 'radar', scan: unheeded.cell } : { kind: sure ? 'sure-hit' : 'less-room' };
}
