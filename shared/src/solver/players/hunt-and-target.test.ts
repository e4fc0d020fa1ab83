import { expect, test } from 'vitest';
import { formatCell, PRESETS, randomFleet, seededRandom, type Level, type Rules } from '../../index.ts';
import { chooseMove, type Position } from '../index.ts';
import { positionWith } from '../testing/positions.ts';
import { soloScore } from './position.ts';

function meanScore(rules: Rules, level: Level, games: number): number {
  const random = seededRandom('layouts');
  let total = 0;
  for (let game = 0; game < games; game++) {
    total += soloScore(rules, randomFleet(rules, random), (position, turn) =>
      chooseMove(position, level, `${game}:${turn}`),
    );
  }
  return total / games;
}

/** Every cell that this level fires at here, over many seeds. */
function choices(position: Position, level: Level): string[] {
  const moves = Array.from({ length: 60 }, (_, seed) => chooseMove(position, level, `${seed}`));
  const cells = moves.flatMap((move) => ('cells' in move ? move.cells : []));
  return [...new Set(cells.map((cell) => formatCell(position.rules, cell)))].sort();
}

test('easy fires all around two hits in a line, and normal only at their ends', () => {
  const position = positionWith({}, 'C5+ D5+');
  expect(choices(position, 'easy')).toEqual(['B5', 'C4', 'C6', 'D4', 'D6', 'E5']);
  expect(choices(position, 'normal')).toEqual(['B5', 'E5']);
});

test('normal sees that a line of hits closed at both ends is two ships', () => {
  expect(choices(positionWith({}, 'C5+ D5+ B5 E5'), 'normal')).toEqual(['C4', 'C6', 'D4', 'D6']);
});

test.each(['easy', 'normal'] as const)(
  '%s leaves alone the water around a wreck that no ship may touch',
  (level) => {
    const position = positionWith({ width: 5, height: 1, fleet: [2, 1], touching: false }, '0+ 1=0-1');
    expect(choices(position, level)).toEqual(['3', '4']);
  },
);

test.each([
  ['easy', 60, 70],
  ['normal', 49, 53],
] as const)('%s needs between %i and %i shots on classic', (level, least, most) => {
  const mean = meanScore(PRESETS.classic, level, 500);
  expect(mean).toBeGreaterThan(least);
  expect(mean).toBeLessThan(most);
});

test('on the same 1,000 arsenal layouts, normal needs fewer turns with its powers than without', () => {
  const without = meanScore({ ...PRESETS.arsenal, powers: [] }, 'normal', 1000);
  expect(meanScore(PRESETS.arsenal, 'normal', 1000)).toBeLessThan(without - 10);
});
