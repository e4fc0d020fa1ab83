import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  AXES,
  cleanName,
  LIMITS,
  onGrid,
  parseCell,
  parseFleet,
  parseMove,
  parseRoomCode,
} from '../index.ts';

const RUNS = { seed: 26, numRuns: 3_000 };
const PIECES = [
  ...'AaCZé0159-.,;( )/٣Ｃ５\0\u200b\ud800',
  'row ',
  'radar ',
  'colonne ',
  '/r/',
  'ABCDEF',
  '1e9',
  '9'.repeat(40),
];
const typed = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(...PIECES).map((piece) => piece.repeat(20_000)),
);
const side = fc.integer({ min: 1, max: 26 });
const size = fc.record({ width: side, height: side, axes: fc.constantFrom(undefined, ...AXES) });

test('whatever is typed as a cell or a move is read as whole cells of the grid, or gets a named problem', () => {
  let read = 0;
  const property = fc.property(size, typed, (grid, text) => {
    for (const reading of [parseCell(grid, text), parseMove(grid, text)]) {
      if (!reading.ok) {
        expect(reading.problem).toMatch(/^[a-z-]+$/);
        continue;
      }
      const aim = 'move' in reading ? reading.move : reading;
      for (const cell of 'cells' in aim ? aim.cells : [aim.cell]) {
        expect(onGrid(grid, cell) && Number.isInteger(cell.x) && Number.isInteger(cell.y)).toBe(true);
        read++;
      }
    }
  });
  fc.assert(property, RUNS);
  expect(read).toBeGreaterThan(10);
});

test('whatever is typed as a fleet is read within the limits, or gets a named problem', () => {
  const property = fc.property(typed, (text) => {
    const reading = parseFleet(text);
    if (!reading.ok) return /^[a-z-]+$/.test(reading.problem);
    const isLength = (length: number): boolean =>
      Number.isInteger(length) && length >= 1 && length <= LIMITS.length;
    return reading.fleet.length >= 1 && reading.fleet.length <= LIMITS.ships && reading.fleet.every(isLength);
  });
  fc.assert(property, RUNS);
});

test('whatever is typed as a code or a name comes out fit to store, and is the same when read again', () => {
  const property = fc.property(typed, (text) => {
    const code = parseRoomCode(text);
    if (code !== null)
      expect([code, parseRoomCode(code)]).toEqual([expect.stringMatching(/^[2-9A-Z]{6,10}$/), code]);
    const name = cleanName(text);
    expect(name).toMatch(/^[^\p{Cc}\p{Cs}]{0,24}$/u);
    expect(cleanName(name)).toBe(name);
  });
  fc.assert(property, RUNS);
});
