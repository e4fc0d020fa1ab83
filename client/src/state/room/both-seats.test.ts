import { cellsOf, fleetOf } from '@plouf/shared/testing';
import { expect, test } from 'vitest';
import { pass, testPage } from '../testing/page.ts';
import { openSharedRoom } from './both-seats.ts';
import { lastMove } from './drawings.ts';

const FLEET = fleetOf('0-2');

test('each move goes as the player who owes it, and no fleet comes back to the screen', async () => {
  const { services, storage, socket } = await testPage();
  const links = [0, 1].map((seat) => services.device.linkFor(seat));
  storage.save('shared-name.1', 'Bob');
  const rules = { width: 5, height: 1, fleet: [3], turn: 'streak', turnDays: 1 };
  const { snapshot } = await links[0].sendOnce('room:create', { mode: 'duel', rules, name: 'Anne' });
  const room = openSharedRoom(services, links, snapshot.room);
  room.follow();
  await pass();
  for (let placed = 0; placed < 2; placed++) await room.place(FLEET);
  room.refresh();
  await pass();
  expect([room.fleetOf(0), room.fleetOf(1), room.game.players[1].name]).toEqual([null, null, 'Bob']);

  const first = room.game.turn;
  for (const cell of cellsOf('0 1 4 4')) await room.play({ cells: [cell] });
  expect([first, 1 - first].map((seat) => room.game.attacks[seat].score)).toEqual([3, 1]);
  // In a slow game, whoever comes back is shown the whole run.
  expect(lastMove(room.game, first).shots.map(({ x }) => x)).toEqual([0, 1, 4]);
  await room.act('game:resign');
  await room.act('game:rematch');
  expect([room.game.ending.winner, room.game.rematch, socket.heard]).toEqual([
    1 - first,
    expect.stringMatching(/^LL/),
    [],
  ]);
});
