import { EMPTY_GAME, isMove, replay, type GameEvent } from '@plouf/shared';
import { expect, test } from 'vitest';
import { isLean, replayLean } from './lean-game.ts';

const at = 1;
const fired = (seq: number, x: number, result: 'miss' | 'hit'): GameEvent => ({
  seq,
  at,
  type: 'fired',
  seat: 0,
  shots: [{ x, y: 0, result }],
  turn: 0,
});
const log = (): GameEvent[] => [
  { seq: 0, at, type: 'started', turn: 0 },
  fired(1, 0, 'miss'),
  fired(2, 1, 'hit'),
];
const oneByOne = (events: GameEvent[]) =>
  events.reduce((game, event) => replayLean([event], game), EMPTY_GAME);

test('a lean game is the whole game in all but its events, which it only counts', () => {
  const lean = oneByOne(log());
  expect({ ...lean, events: lean.events.length }).toEqual({ ...replay(log()), events: 3 });
  expect([isLean(lean), lean.events.some(isMove)]).toEqual([true, false]);
  expect(isLean(oneByOne(log().slice(0, 1)))).toBe(false);
});

test('two games hold no object of their own for a move', () => {
  const [one, another] = [oneByOne(log()), oneByOne(log())];
  expect(one.events).toBe(another.events);
  one.attacks[0].shots.forEach((shot, index) => expect(shot).toBe(another.attacks[0].shots[index]));
});
