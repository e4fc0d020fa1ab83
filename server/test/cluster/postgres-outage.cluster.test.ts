import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { isMove } from '@plouf/shared';
import { expect, test } from 'vitest';
import { startCluster } from '../support/cluster.ts';
import {
  BuiltServer,
  Client,
  Crowd,
  Duel,
  expectNothingLost,
  freshDatabase,
  later,
  readGame,
  until,
} from '../support/index.ts';

test('while PostgreSQL is down commands get unavailable, and when it is back play resumes with a full clock', async () => {
  const { postgres, servers, nginx } = await startCluster();
  const duel = await Duel.start(servers[0], { guestSite: servers[1], rules: { turnSeconds: 60 } });
  const { room, mover, waiter } = duel;
  const crowd = new Crowd(8, nginx);
  await until(() => crowd.progress > 300);
  const health = (): Promise<number[]> =>
    Promise.all(servers.map(async ({ url }) => (await fetch(`${url}healthz`)).status));

  await postgres.stop();
  expect(await mover.answerTo('game:fire', duel.shot('A1'))).toBe('unavailable');
  expect(await waiter.answerTo('room:join', { room })).toBe('unavailable');
  expect(await waiter.answerTo('room:create', { mode: 'duel' })).toBe('unavailable');
  expect(await health()).toEqual([503, 503]);
  expect((await fetch(`${nginx.url}api/rooms`)).status).toBe(503);

  const backAt = Date.now();
  await postgres.start();
  await until(async () => (await health()).every((status) => status === 200));
  expect((await waiter.must('room:join', { room })).snapshot.presence.claimAt).toBeGreaterThanOrEqual(
    backAt + 60_000,
  );
  const events = await duel.fire('E5');
  expect([await waiter.sees('fired')]).toEqual(events);
  await expectNothingLost(nginx, await crowd.finish());
});

/** Stands between a server and PostgreSQL, and can lose the answer to the next statement that holds some text. */
async function startLossyWire(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  let trap: { texts: string[]; loss: 'cut' | 'silence' } | null = null;
  const wire = createServer((server) => {
    const database = connect(port, '127.0.0.1');
    let loss: 'cut' | 'silence' | null = null;
    let met = 0;
    server.on('data', (data) => {
      if (trap && data.includes(trap.texts[met])) met++;
      if (met === trap?.texts.length) [loss, trap, met] = [trap.loss, null, 0];
      database.write(data);
    });
    database.on('data', (data) => (loss === null ? server.write(data) : loss === 'cut' && server.destroy()));
    server.on('error', () => undefined).on('close', () => database.end());
    database.on('error', () => undefined).on('close', () => server.end());
  });
  await once(wire.listen(0, '127.0.0.1'), 'listening');
  later(() => void wire.close());
  url.port = String((wire.address() as AddressInfo).port);
  return {
    url: url.href,
    /** The answer to the last of these texts, once one connection has sent them in order. */
    loseAnswerTo: (texts: string[], loss: 'cut' | 'silence') => void (trap = { texts, loss }),
  };
}

test.each(['cut', 'silence'] as const)(
  'a commit whose answer is lost (%s) is neither dropped nor doubled',
  async (loss) => {
    const wire = await startLossyWire(await freshDatabase());
    const server = await BuiltServer.start({ DATABASE_URL: wire.url });
    const duel = await Duel.start(server);
    const { room, mover, waiter } = duel;

    wire.loseAnswerTo(['"fired"'], loss);
    expect(await mover.answerTo('game:fire', duel.shot('A1'))).toBe('unavailable');
    const told = await waiter.sees('fired');
    expect(await duel.fire('A1')).toEqual([told]);
    expect((await readGame(server, room)).events.filter(isMove)).toEqual([told]);

    const client = new Client(server);
    wire.loseAnswerTo(['"created"', 'commit\0'], loss);
    expect(await client.answerTo('room:create', { mode: 'solo', id: 'once' })).toBe('unavailable');
    const { games } = await client.must('player:games', {});
    expect(games.map((game) => game.room)).toEqual([await client.create({ mode: 'solo', id: 'once' })]);
  },
);
