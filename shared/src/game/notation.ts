import { covers, shipEnd } from './fleet.ts';
import { allCells, isRiver, sameCell } from './grid.ts';
import { knownWrecks } from './shots.ts';
import type { Cell, Rules, Ship, Shot, Size } from './types.ts';

export const columnLabel = (x: number): string => String.fromCharCode(65 + x);

export const formatCell = (size: Size, { x, y }: Cell): string =>
  isRiver(size) ? String(x) : `${columnLabel(x)}${y + 1}`;

export const formatShip = (size: Size, ship: Ship): string =>
  ship.length === 1 ? formatCell(size, ship) : `${formatCell(size, ship)}–${formatCell(size, shipEnd(ship))}`;

/** A river as one line: `~` not tried, `x` water, and a ship's length where it was hit (`#` if unknown or 10). */
export function formatRiver(rules: Rules, shots: readonly Shot[]): string {
  const wrecks = knownWrecks(rules, shots);
  const symbols = allCells(rules).map((cell) => {
    const shot = shots.find((each) => sameCell(each, cell));
    if (!shot) return '~';
    if (shot.result === 'miss') return 'x';
    const length = shot.length ?? wrecks.find((ship) => covers(ship, cell))?.length;
    return length !== undefined && length < 10 ? String(length) : '#';
  });
  return symbols.join('');
}
