import { spawnSync } from 'node:child_process';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { BuiltServer, Client, Duel, inspect, readGame, readMetric, until } from '../support/index.ts';

/** Makes the server's writes fail, and gives the way to mend that. */
type Fault = (server: BuiltServer) => () => void;

const lockFile: Fault = (server) => {
  const rival = new DatabaseSync(server.env.DATABASE_URL, { timeout: 10_000 });
  rival.exec('begin immediate');
  return () => rival.close();
};

/** A limit of zero on the size of its files fails the server's writes as a full disk does, and needs no privilege. */
const fillDisk: Fault = (server) => {
  const limit = (bytes: string): void =>
    expect(spawnSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]).status).toBe(0);
  limit('0');
  return () => limit('unlimited');
};

async function expectOutageAndRecovery(fault: Fault): Promise<void> {
  const server = await BuiltServer.start();
  const duel = await Duel.start(server, { rules: { turnSeconds: 30 } });
  const { room, mover, waiter } = duel;
  const spectator = new Client(server);
  await spectator.must('room:watch', { room });
  const before = await readGame(server, room);
  const health = async (): Promise<number> => (await fetch(`${server.url}healthz`)).status;

  const mend = fault(server);
  expect(await mover.answerTo('game:fire', duel.shot('A1'))).toBe('unavailable');
  expect(await new Client(server).answerTo('room:create', { mode: 'duel' })).toBe('unavailable');
  expect(await health()).toBe(503);
  expect(await readMetric(server, 'plouf_store_up')).toBe(0);
  expect((await waiter.must('room:join', { room })).snapshot.events).toEqual(before.events);
  const mendedAt = Date.now();
  mend();

  await until(async () => (await readMetric(server, 'plouf_store_up')) === 1);
  expect(await health()).toBe(200);
  expect((await waiter.must('room:join', { room })).snapshot.presence.claimAt).toBeGreaterThanOrEqual(
    mendedAt + 30_000,
  );
  const events = await duel.fire('E5');
  await spectator.sees('fired');
  expect(spectator.pushed).toEqual(events);
  await server.restart('SIGKILL');
  expect((await readGame(server, room)).events).toEqual([...before.events, ...events]);
  expect(server.output.match(/The store is failing/g)).toHaveLength(1);
}

test('a locked file gives unavailable and tells nobody the move; afterwards play goes on with a full clock', () =>
  expectOutageAndRecovery(lockFile));

test.skipIf(spawnSync('prlimit', ['--version']).status !== 0)('so does a disk that takes no more', () =>
  expectOutageAndRecovery(fillDisk),
);

test('one unreadable room harms no other, and its fleet stays out of the logs', async () => {
  const server = await BuiltServer.start();
  const duels = [];
  for (let count = 0; count < 5; count++) duels.push(await Duel.start(server, { listed: true }));
  const healthy = duels.pop()!;
  await server.stop();
  const db = await inspect(server.env.DATABASE_URL);
  const row = (id: number, seq: number) =>
    db.updateTable('log').where('room_id', '=', id).where('seq', '=', seq);
  await row(1, 3).set({ fleet: '{"ships":[{"direction":across' }).execute();
  await row(2, 0).set({ events: '[null]' }).execute();
  await db.deleteFrom('log').where('room_id', '=', 3).where('seq', '=', 2).execute();
  await db.deleteFrom('log').where('room_id', '=', 4).execute();
  await db.updateTable('rooms').set({ rules: '}' }).where('id', '=', 1).execute();
  await server.start();

  for (const { room, mover } of duels) {
    expect(await mover.answerTo('room:join', { room })).toBe('unavailable');
    expect(await mover.answerTo('game:resign', { room })).toBe('unavailable');
    expect(await mover.answerTo('player:games', {})).toBe('ok');
    expect(server.output).toContain(room);
  }
  await healthy.finish();
  expect((await fetch(`${server.url}api/rooms`)).status).toBe(200);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  expect(server.output).not.toContain('across');
});
