import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allCells,
  cleanName,
  formatCell,
  onGrid,
  parseCell,
  parseFleet,
  parseMove,
  parseRoomCode,
  PRESETS,
} from '../index.ts';

const { classic: GRID, river: RIVER } = PRESETS;
function read(size, typed) {
  const reading = parseCell(size, typed);
  return reading.ok ? formatCell(size, reading.cell) : reading.problem;
}
const forms = (table) =>
  Object.entries(table).flatMap(([meaning, typed]) => typed.split('¦').map((form) => [form, meaning]));

test.each(
  forms({
    C5: 'C5¦c5¦ c5 ¦C 5¦C-5¦C–5¦c,5¦C05¦c5.¦5C¦5 c¦(C|5)¦Ｃ５¦3,5¦(3, 5)¦3;5¦3 5',
    D7: 'd:7¦D/7¦[d7]¦«D7»¦d7 !¦D.7¦7-d¦４，７¦4-7¦d\u00a07¦\ufeffd7\r¦d\u200b7',
    A10: 'A10¦a 10¦10a¦1,10',
    J1: 'j1',
    empty: '¦  ',
    'no-row': 'C',
    'no-column': '5¦35',
    'row-range': 'C0¦C11¦3,11',
    'column-range': 'K1¦0,5¦11 1',
    'not-a-cell': 'CC5¦C5.5¦3.5¦C5 D6¦-3,5¦?¦É5',
    'foreign-letter': 'В5¦Α1',
  }),
)('on a grid, %j reads as %s', (typed, meaning) => {
  expect(read(GRID, typed)).toBe(meaning);
});

test.each(
  forms({
    0: '0',
    7: '7¦ 07 ¦７¦7.¦(7)',
    14: '14',
    'position-range': '15¦-1¦−1¦–1',
    'not-a-position': '7.5¦7,5¦A1¦1 4',
  }),
)('on a river, %j reads as %s', (typed, meaning) => {
  expect(read(RIVER, typed)).toBe(meaning);
});

test.each([
  { width: 26, height: 26 },
  { width: 26, height: 1 },
  { width: 1, height: 12 },
])('every label of %j reads back as its cell', (size) => {
  for (const cell of allCells(size))
    expect(parseCell(size, formatCell(size, cell))).toEqual({ ok: true, cell });
});

test.each([
  ['row 3', 'row', { x: 0, y: 2 }],
  ['Ligne 3', 'row', { x: 0, y: 2 }],
  ['rangée C3', 'row', { x: 2, y: 2 }],
  ['colonne b', 'column', { x: 1, y: 0 }],
  ['column 2', 'column', { x: 1, y: 0 }],
  ['radar C3', 'radar', { x: 2, y: 2 }],
  ['BOMBE: (3, 3)', 'blast', { x: 2, y: 2 }],
])('%j is the power %s', (typed, power, cell) => {
  expect(parseMove(GRID, typed)).toEqual({ ok: true, move: { power, cell } });
});

test.each(
  forms({
    '4 3 3 2 2':
      '4,3,3,2,2¦4 3 3 2 2¦4-3-3-2-2¦4; 3; 3; 2; 2;¦2,2,3,3,4¦[4, 3, 3, 2, 2]¦4+3+3+2+2¦4 – 3 – 3 – 2 – 2¦4, 3, 3, 2 et 2',
    'no-ship': '',
    'ship-length': '4,0¦11¦43322¦-4¦4, -3',
    'not-a-list': 'four¦2.5',
    'ship-count': '1 '.repeat(21),
  }),
)('the fleet %j reads as %s', (typed, meaning) => {
  const reading = parseFleet(typed);
  expect(reading.ok ? reading.fleet.join(' ') : reading.problem).toBe(meaning);
});

test.each([
  'K7M2QX',
  'k7m2qx',
  ' K7M 2QX ',
  'k7m-2qx',
  'http://example.test/jeux/r/K7M2QX?watch',
  'Ｋ７Ｍ２ＱＸ',
  '« K7M2QX ».',
  'Come and play: http://example.test/r/k7m2qx/ !',
])('%j is room K7M2QX', (typed) => {
  expect(parseRoomCode(typed)).toBe('K7M2QX');
});

test.each(['', 'K7M2Q', 'K7M2Q0', 'K7M2QXK7M2Q', 'http://example.test/'])('%j is no room code', (typed) => {
  expect(parseRoomCode(typed)).toBeNull();
});

test.each([
  ['  Ada ', 'Ada'],
  ['a\u0000b\nc', 'a b c'],
  ['\u202eAda\ud800', 'Ada'],
  ['🐙'.repeat(30), '🐙'.repeat(24)],
  ['\u200b\u3164', ''],
  ['<b>', '<b>'],
])('the name %j is kept as %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test('whatever is typed, a parser gives something legal or a named problem', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'0123456789ackz ,;.-()é', 'row ', 'radar ', '1e9') });
  const anything = fc.oneof(
    likely,
    fc.string({ unit: 'binary' }),
    likely.map((text) => text.repeat(5000)),
  );
  const property = fc.property(anything, fc.constantFrom(GRID, RIVER), (typed, size) => {
    const move = parseMove(size, typed);
    if (move.ok) expect(onGrid(size, move.move.cell ?? move.move.cells[0])).toBe(true);
    else expect(move.problem).toMatch(/^[a-z-]+$/);
    const fleet = parseFleet(typed);
    if (fleet.ok) expect(fleet.fleet.join()).toMatch(/^(([1-9]|10)(,|$)){1,20}$/);
    else expect(fleet.problem).toMatch(/^[a-z-]+$/);
    expect(parseRoomCode(typed) ?? 'K7M2QX').toMatch(/^[2-9A-Z]{6,10}$/);
  });
  fc.assert(property, { seed: 3, numRuns: 5000 });
});
