import { expect, test } from 'vitest';
import { storedRooms } from '../device/stored-room.ts';
import { pass, testPage } from '../testing/page.ts';
import { History } from './history.svelte.ts';
import { SlowGames } from './slow-games.svelte.ts';

const { signal } = new AbortController();
const pageOf = (games, next = null) => ({
  ok: true,
  games,
  next,
  totals: [],
  levels: [],
  tournaments: [],
  groups: [],
});
const roomsOf = (games) => games.map(({ room }) => room).join(' ');

async function withDeviceGames() {
  const page = await testPage();
  for (const summary of [
    { room: 'L5', createdAt: 5, phase: 'battle' },
    { room: 'L1', createdAt: 1, phase: 'ended' },
  ])
    await storedRooms(page.database).put(summary.room, { summary });
  return page;
}

test('the device’s games take their places among the server’s, a page at a time', async () => {
  const { services, socket } = await withDeviceGames();
  const game = (createdAt) => ({ room: `S${createdAt}`, createdAt });
  socket.answers = {
    'player:games': ({ before }) => (before ? pageOf([game(2)]) : pageOf([game(6), game(4)], 'more')),
  };
  const history = new History(services, signal);
  await history.loadMore();
  expect(roomsOf(history.games)).toBe('S6 L5 S4');
  await history.loadUpTo(9);
  expect(roomsOf(history.games)).toBe('S6 L5 S4 S2 L1');
});

test('with no server, the device’s games in progress are listed all the same', async () => {
  const { services, socket } = await withDeviceGames();
  socket.drop();
  const history = new History(services, signal, { active: true });
  void history.loadMore();
  await pass();
  expect([roomsOf(history.games), history.loaded]).toEqual(['L5', false]);
});

test('slow games are asked about only while there are some, the most pressing first', async () => {
  const { services, socket } = await testPage();
  const slow = (room, fields) => ({ room, rules: { turnDays: 3 }, ...fields });
  let games = [
    slow('late', { owed: true, claimAt: 9 }),
    slow('soon', { owed: true, claimAt: 2 }),
    slow('theirs'),
    { room: 'quick', rules: {}, owed: true },
  ];
  socket.answers = {
    'player:games': ({ active }) =>
      pageOf(active ? games : games.slice(0, 1).map(() => slow('over', { offered: true }))),
  };
  const slowGames = new SlowGames(services);
  await slowGames.refresh();
  expect(socket.count('player:games')).toBe(0);
  await slowGames.notice();
  expect([roomsOf(slowGames.owed), roomsOf(slowGames.offered)]).toEqual(['soon late', 'over']);
  games = [];
  await pass(600_000);
  expect([slowGames.owed, socket.count('player:games')]).toEqual([[], 4]);
});
