import { allCells, formatCell, indexOf, shipCells, type Cell, type Size } from '@plouf/shared';
import type { Chart } from '../board/chart.ts';
import { t } from './language.svelte.ts';

/** What a screen reader says of each cell, in reading order. `hidden` waters may hold ships that are not drawn. */
export function nameCells(size: Size, chart: Chart, hidden: boolean): string[] {
  const { cell: words, ship: shipWord, radar } = t().board;
  const cells = allCells(size);
  const states = cells.map((): string | null => null);
  const details = cells.map((): string[] => []);
  const set = (cell: Cell, state: string): void => void (states[indexOf(size, cell)] = state);
  const add = (cell: Cell, detail: string): void => void details[indexOf(size, cell)]?.push(detail);

  for (const cell of chart.water) set(cell, words.empty);
  for (const shot of chart.shots) set(shot, words[shot.result]);
  for (const ship of chart.ships) {
    for (const cell of shipCells(ship)) {
      if (ship.look === 'wreck') set(cell, words.sunk);
      add(cell, shipWord(ship.length));
      if (ship.look === 'conflict') add(cell, words.conflict);
      if (ship.mark === 'held') add(cell, words.held);
    }
  }
  for (const shot of chart.shots) if (shot.length) add(shot, shipWord(shot.length));
  const occupied = details.map((each) => each.length > 0);
  for (const { cell, count } of chart.scans) add(cell, radar(count));
  for (const cell of chart.aimed) add(cell, words.aimed);
  for (const cell of chart.advice) add(cell, words.advice);

  return cells.map((cell, index) => {
    const chance = states[index] ? undefined : chart.heat?.[cell.y]?.[cell.x];
    const state = states[index] ?? (occupied[index] ? null : hidden ? words.untried : words.empty);
    const odds = chance === undefined ? null : `${Math.round(chance * 100)}%`;
    return [formatCell(size, cell), state, ...new Set(details[index]), odds]
      .filter((part) => part !== null)
      .join(', ');
  });
}
