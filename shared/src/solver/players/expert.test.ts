import { expect, test } from 'vitest';
import { formatCell, moveSeed, PRESETS, randomFleet, seededRandom, type Rules } from '../../index.ts';
import { chooseMove } from '../index.ts';
import { soloScore } from './position.ts';

const EXPRESS: Rules = { ...PRESETS.express, width: 5, height: 5 };

test.each<[string, Rules]>([
  ['river', PRESETS.river],
  ['express', EXPRESS],
  ['classic', PRESETS.classic],
])('on %s, the same fleet meets other shots from other seeds, from the first one on', (name, rules) => {
  const fleet = randomFleet(rules, seededRandom(name));
  const games = Array.from({ length: 12 }, (_, salt) => {
    const cells: string[] = [];
    soloScore(rules, fleet, (position, turn) => {
      const move = chooseMove(position, 'expert', moveSeed(`${salt}`, turn));
      if ('cells' in move) cells.push(formatCell(rules, move.cells[0]));
      return move;
    });
    return cells;
  });
  expect(new Set(games.map((cells) => cells[0])).size).toBeGreaterThan(1);
  expect(new Set(games.map((cells) => cells.join())).size).toBeGreaterThan(5);
});
