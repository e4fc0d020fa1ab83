import { refuse } from '@plouf/shared';
import { expect, test, vi } from 'vitest';
import { pass, ROOM, testPage } from '../testing/page.ts';
import { Launcher } from './launcher.svelte.ts';

async function launching() {
  const page = await testPage();
  const onDevice = vi.fn(async () => ({ ok: true, snapshot: { room: 'LOCAL' } }));
  const leaving = new AbortController();
  const launcher = new Launcher(
    { ...page.services, device: { linkFor: () => ({ send: onDevice }) } },
    leaving.signal,
  );
  const visited = () => page.router.go.mock.calls.map(([path]) => path);
  return { ...page, launcher, onDevice, leaving, visited };
}

const opened = () => ({ ok: true, snapshot: { room: ROOM } });

test('a slow server that is alive keeps the game, and a second press opens nothing more', async () => {
  const { launcher, socket, onDevice, visited } = await launching();
  socket.answers = {
    'room:create': () => new Promise((resolve) => setTimeout(resolve, 6_000, opened())),
    'server:time': () => ({ ok: true, now: 0 }),
  };
  for (const mode of ['solo', 'computer']) void launcher.create({ mode });
  await pass(6_000);
  expect([visited(), socket.count('room:create'), onDevice.mock.calls]).toEqual([[`r/${ROOM}`], 1, []]);
});

test('a silent server costs less than 3 s', async () => {
  const { launcher, visited } = await launching();
  void launcher.create({ mode: 'solo' });
  await pass(2_500);
  expect(visited()).toEqual(['d/LOCAL']);
});

test('with no server, a duel says that it waits, and gives way to a game on the device for good', async () => {
  const { launcher, socket, notices, visited } = await launching();
  socket.answers = { 'room:create': opened };
  socket.drop();
  await pass(1_000);
  void launcher.create({ mode: 'duel' });
  expect(notices.toast.text).toMatch(/needs the server/);
  await launcher.create({ mode: 'computer' });
  socket.connect();
  await pass(5_000);
  expect([visited(), socket.count('room:create')]).toEqual([['d/LOCAL'], 0]);
});

test('a refusal is told, and a page that is left follows no room', async () => {
  const { launcher, socket, notices, leaving, visited } = await launching();
  socket.answers = { 'room:create': () => refuse('bad-rules') };
  await launcher.create({ mode: 'solo' });
  expect(notices.toast.text).toMatch(/out of range/);
  void launcher.find('express');
  leaving.abort();
  await pass(5_000);
  expect([visited(), socket.count('room:leave')]).toEqual([[], 1]);
});
