import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../index.ts';
import { cellsOf, fleetOf, Table } from '../../testing/index.ts';
import { explainVerdict, verifyRecord } from '../index.ts';
import { playOut, recordOf } from '../testing/games.ts';

const RULES = { rules: { width: 4, height: 4, fleet: [2, 1], powers: ['row' as const, 'radar' as const] } };
const startDuel = (): Table => Table.duel(RULES, fleetOf('A1-B1 D4'), fleetOf('A2-B2 C3'));

/** Events 6 to 10 are its moves, and 11 its end. */
function duel(): Table {
  const table = startDuel();
  table.play(0, { power: 'radar', cell: cellsOf('B2')[0] });
  table.fire(1, 'C1');
  table.play(0, { power: 'row', cell: cellsOf('A2')[0] });
  table.fire(1, 'A1');
  table.fire(0, 'C3');
  return table;
}

test('any value put anywhere in a record gives a verdict, never an exception', () => {
  const table = playOut(
    { ...PRESETS.arsenal, width: 5, height: 5, fleet: [3, 2] },
    ['easy', 'normal'],
    'fuzz',
  );
  const slots = (value: unknown): [Record<string, unknown>, string][] =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [
          [value as Record<string, unknown>, key],
          ...slots(inner),
        ])
      : [];
  const values = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(0, 1, -1, 1e308, 2 ** 53, null, 'radar', 'solo', 'ended'),
  );
  fc.assert(
    fc.property(fc.nat(), values, (rank, value) => {
      const record = recordOf(table);
      const all = slots(record);
      const [owner, key] = all[rank % all.length];
      owner[key] = value;
      expect(explainVerdict('en', verifyRecord(record))).toMatch(/^[A-Z].*\.$/);
    }),
    { seed: 6, numRuns: 2000 },
  );
});
