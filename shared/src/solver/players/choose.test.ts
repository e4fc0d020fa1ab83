import { expect, test } from 'vitest';
import {
  formatCell,
  LEVELS,
  moveSeed,
  PRESET_NAMES,
  PRESETS,
  randomFleet,
  seededRandom,
  type Rules,
} from '../../index.ts';
import { chooseMove, SOLVER_VERSION, type Position } from '../index.ts';
import { playOut } from '../testing/games.ts';
import { soloScore } from './position.ts';

test.each(PRESET_NAMES)('every level finishes a game of %s', (preset) => {
  for (const level of LEVELS) {
    expect(playOut(PRESETS[preset], [level, level], preset).game.ending?.reason).toBe('sunk');
  }
});

// If this fails, games already recorded would look like cheating: raise SOLVER_VERSION and commit the new file.
test('what each level plays does not change without a new version', async () => {
  const variants: Record<string, Rules> = {
    ...PRESETS,
    express: { ...PRESETS.express, width: 5, height: 5 },
    paper: { ...PRESETS.salvo, reveal: 'result', powers: ['blast', 'radar'] },
    packed: { ...PRESETS.classic, width: 7, height: 7, fleet: Array(12).fill(3), reveal: 'length' },
  };
  const games = Object.entries(variants).flatMap(([name, rules]) =>
    LEVELS.map((level) => {
      const moves: string[] = [];
      soloScore(rules, randomFleet(rules, seededRandom(name)), (position, turn) => {
        const volley = rules.turn === 'salvo' ? Math.min(3, 100 - position.shots.length) : 1;
        const move = chooseMove({ ...position, volley }, level, moveSeed(name, turn));
        const cells = 'cells' in move ? move.cells : [move.cell];
        moves.push(
          ('power' in move ? `${move.power}:` : '') + cells.map((cell) => formatCell(rules, cell)).join(),
        );
        return move;
      });
      return `${name} ${level}: ${moves.join(' ')}\n`;
    }),
  );
  await expect(games.join('')).toMatchFileSnapshot(`../testing/games-v${SOLVER_VERSION}.txt`);
});

test('a move is the same whatever was computed before, and for a copy of the position', () => {
  const turns: [Position, string][] = [];
  for (const rules of [PRESETS.arsenal, PRESETS.express, PRESETS.russian]) {
    playOut(rules, ['normal', 'normal'], 'order', (position) => turns.push([position, `${turns.length}`]));
  }
  const forward = turns.map(([position, seed]) => chooseMove(position, 'expert', seed));
  const backward = turns
    .toReversed()
    .map(([position, seed]) => chooseMove(structuredClone(position), 'expert', seed));
  expect(backward.reverse()).toEqual(forward);
});
