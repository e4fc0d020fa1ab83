import { fleetOf, Table } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { pass, testPage } from '../../testing/page.ts';
import { Playhead } from './playhead.svelte.ts';

async function replaying() {
  await testPage();
  const table = Table.duel(
    { rules: { width: 5, height: 5, fleet: [3] } },
    fleetOf('A1-C1'),
    fleetOf('A1-C1'),
  );
  ['A1', 'E5', 'B1', 'E4', 'C1'].forEach((label, move) => table.fire(move % 2, label));
  return new Playhead(table.game);
}

test('a replay opens at the end, plays from the start, and stops at the end again', async () => {
  const playhead = await replaying();
  expect(playhead.game.phase).toBe('ended');
  playhead.toggle();
  expect([playhead.game.move, playhead.playing]).toEqual([0, true]);
  await pass(60_000);
  expect([playhead.game.move, playhead.playing]).toEqual([5, false]);
});

test('stepping pauses, and never leaves the game', async () => {
  const playhead = await replaying();
  playhead.toggle();
  playhead.goTo(-1);
  await pass(60_000);
  expect(playhead.move).toBe(0);
  playhead.goTo(99);
  expect(playhead.move).toBe(5);
});

test('a review opens at the end, and stops only before its player’s moves', async () => {
  const playhead = await replaying();
  playhead.review(1);
  expect([playhead.stops, playhead.move]).toEqual([[1, 3, 5], 5]);
});
