import type { Refusal } from '@plouf/shared';
import { expect, test } from 'vitest';
import { AT_ONCE, MAX_MESSAGE_BYTES, QUOTAS } from '../../src/guards/limits.ts';
import {
  Bot,
  BuiltServer,
  Client,
  Duel,
  LocalServer,
  readMetric,
  times,
  until,
  wireOf,
  type ClientOptions,
} from '../support/index.ts';

const count = (answers: string[], code: string): number => answers.filter((answer) => answer === code).length;
const from = (address: string): ClientOptions => ({ extraHeaders: { 'X-Forwarded-For': address } });

function refusalOf({ socket }: Client): Promise<Error & { data?: Refusal }> {
  return new Promise((resolve) => socket.once('connect_error', resolve));
}

/** A server where 192.0.2.1 has one request left: a slow machine could not use a short period's share up in time. */
async function startNearlySpent(quota: keyof typeof QUOTAS): Promise<LocalServer> {
  const server = await LocalServer.start({ RATE_LIMIT: 'on', TRUST_PROXY: '1' });
  await server.limits[quota].spend({ address: '192.0.2.1' }, QUOTAS[quota].address - 1);
  return server;
}

test('60 pupils behind one address start, mistype, play and reconnect all at once, and meet no limit', async () => {
  const server = await BuiltServer.startLimited();
  const pupils = times(60, () => new Bot(server));
  await Promise.all(
    pupils.map(async (pupil, index) => {
      expect((await fetch(`${server.url}api/rooms`)).status).toBe(200);
      expect(await pupil.client.answerTo('room:join', { room: 'ZZZZZZ' })).toBe('room-not-found');
      await pupil.create({
        mode: 'computer',
        level: 'expert',
        rules: { width: 6 + (index % 3), height: 4, fleet: [3, 2] },
      });
    }),
  );
  const playing = Promise.all(pupils.map((pupil) => pupil.play()));
  await until(() => pupils.every((pupil) => pupil.game.move > 0));
  expect(await (await fetch(`${server.url}metrics`)).text()).not.toContain('rate-limited');
  await server.restart('SIGKILL');
  await playing;
  expect(await (await fetch(`${server.url}metrics`)).text()).not.toContain('rate-limited');
});

test('a player may open only so many rooms a minute, and an address too', async () => {
  const server = await BuiltServer.startLimited({ TRUST_PROXY: '1' });
  const open = (client: Client): Promise<string[]> =>
    Promise.all(times(QUOTAS.rooms.player + 1, () => client.answerTo('room:create', { mode: 'duel' })));
  expect(count(await open(new Client(server, from('192.0.2.1'))), 'rate-limited')).toBe(1);
  const players = times(
    QUOTAS.rooms.address / QUOTAS.rooms.player + 1,
    () => new Client(server, from('192.0.2.2')),
  );
  expect(count((await Promise.all(players.map(open))).flat(), 'ok')).toBe(QUOTAS.rooms.address);
  expect(await new Client(server, from('192.0.2.3')).answerTo('room:create', { mode: 'duel' })).toBe('ok');
});

test.each(['room:watch', 'player:games'])(
  'a player may ask for %s only so often, and can still play',
  async (name) => {
    const server = await BuiltServer.startLimited();
    const duel = await Duel.start(server);
    const asked = times(QUOTAS.reads.player + 1, () => duel.mover.answerTo(name, { room: duel.room }));
    expect(await Promise.all(asked)).toContain('rate-limited');
    await duel.finish();
  },
);

test('after too many wrong codes, a player cannot tell a right one from a wrong one, but keeps their own seat', async () => {
  const server = await BuiltServer.startLimited();
  const [own, other] = [await Duel.start(server), await Duel.start(server)];
  const guesser = own.mover;
  for (let tries = 0; tries < QUOTAS.wrongCodes.player; tries++) {
    expect(await guesser.answerTo(tries % 2 ? 'room:watch' : 'game:resign', { room: 'ZZZZZZ' })).toBe(
      'room-not-found',
    );
  }
  for (const name of ['room:watch', 'room:join', 'game:resign']) {
    for (const room of ['ZZZZZZ', other.room])
      expect(await guesser.answerTo(name, { room })).toBe('rate-limited');
  }
  expect(await guesser.answerTo('room:join', { room: own.room })).toBe('ok');
  await own.finish();
  expect(await new Client(server).answerTo('room:watch', { room: other.room })).toBe('ok');
});

test('wrong codes over HTTP count too, and a made-up X-Forwarded-For does not help', async () => {
  const server = await BuiltServer.startLimited({ TRUST_PROXY: '0' });
  const { room } = await Duel.seat(server);
  const statusOf = async (code: string, index = 0): Promise<number> =>
    (
      await fetch(`${server.url}api/games/${code}`, {
        headers: { 'X-Forwarded-For': `192.0.2.${index % 250}` },
      })
    ).status;
  for (let tries = 0; tries < QUOTAS.wrongCodes.address; tries++)
    expect(await statusOf('ZZZZZZ', tries)).toBe(404);
  expect([await statusOf('ZZZZZZ'), await statusOf(room)]).toEqual([429, 429]);
  expect(await new Client(server).answerTo('room:watch', { room: 'ZZZZZZ' })).toBe('rate-limited');
});

test('an address may ask the API only so often, which leaves the health check and other addresses alone', async () => {
  const server = await startNearlySpent('requests');
  const ask = (path: string, address = '192.0.2.1'): Promise<Response> =>
    fetch(server.url + path, { headers: { 'X-Forwarded-For': address } });
  expect((await ask('api/site')).status).toBe(200);
  const refusal = await ask('api/site');
  const { retryMs } = ((await refusal.json()) as { error: Refusal }).error;
  expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([
    429,
    String(Math.ceil(retryMs! / 1000)),
  ]);
  expect(retryMs).toBeLessThan(QUOTAS.requests.seconds * 1000);
  expect((await ask('healthz')).status).toBe(200);
  expect((await ask('api/site', '192.0.2.2')).status).toBe(200);
});

test('an address may open only so many connections a minute', async () => {
  const server = await startNearlySpent('connections');
  const open = (): Promise<Response> =>
    fetch(`${server.url}socket.io/?EIO=4&transport=polling`, { headers: { 'X-Forwarded-For': '192.0.2.1' } });
  expect((await open()).status).toBe(200);
  expect(await (await open()).text()).toContain('Too many connections');
  await new Client(server, from('192.0.2.2')).connected();
});

test('a player cannot queue up more than a few searches', async () => {
  const server = await BuiltServer.startLimited();
  const token = 'one token for all of its sockets';
  const sockets = await Promise.all(times(30, () => new Client(server, { token }).connected()));
  const rules = { width: 14, height: 14, fleet: [...times(19, () => 10), 1] };
  const answers: string[] = [];
  for (const socket of sockets) {
    socket.answerTo('room:create', { mode: 'solo', rules }).then(
      (answer) => answers.push(answer),
      () => undefined,
    );
  }
  await until(() => answers.includes('fleet-does-not-fit'));
  expect(answers).toContain('rate-limited');
  expect(await readMetric(server, 'plouf_worker_jobs')).toBeLessThanOrEqual(AT_ONCE.jobs.player);
});

test('a socket beyond MAX_CONNECTIONS is told that the server is full, and gets in when another leaves', async () => {
  const server = await BuiltServer.start({ MAX_CONNECTIONS: '2' });
  const [first] = await Promise.all(times(2, () => new Client(server).connected()));
  const third = new Client(server);
  expect((await refusalOf(third)).data?.code).toBe('server-full');
  first!.socket.disconnect();
  await until(async () => (await readMetric(server, 'plouf_sockets')) === 1);
  third.socket.connect();
  await third.connected();
});

test('one address cannot take all the connections', async () => {
  const server = await BuiltServer.startLimited({ TRUST_PROXY: '1' });
  for (let open = 0; open < AT_ONCE.sockets.address; open += 200) {
    await Promise.all(times(200, () => new Client(server, from('192.0.2.1')).connected()));
  }
  expect((await refusalOf(new Client(server, from('192.0.2.1')))).data?.code).toBe('rate-limited');
  await new Client(server, from('192.0.2.2')).connected();
});

test('a connection that has left its socket is not kept open', async () => {
  const { socket } = await new Client(await BuiltServer.start(), { reconnection: false }).connected();
  const { engine } = socket.io;
  engine.write('1');
  await until(() => engine.readyState === 'closed');
});

test('a message over the size limit ends its connection', async () => {
  const server = await BuiltServer.start();
  const client = new Client(server, { reconnection: false });
  const padded = (bytes: number): Promise<string> =>
    client.answerTo('room:leave', { padding: 'x'.repeat(bytes) });
  expect(await padded(MAX_MESSAGE_BYTES - 100)).toBe('ok');
  await expect(padded(MAX_MESSAGE_BYTES)).rejects.toThrow('disconnected');
});

test('a client that asks and never reads is dropped before its backlog grows', async () => {
  const server = await BuiltServer.start();
  const bot = await new Bot(server).create({
    mode: 'solo',
    rules: { width: 12, height: 12, fleet: [9, 9, 9] },
  });
  await bot.play();
  const { socket } = bot.client;
  const ws = wireOf(socket.io.engine);
  ws.pause();
  // The system's own buffers take the first few megabytes.
  for (let asked = 0; asked < 3_000; asked++) socket.emit('room:watch', { room: bot.room }, () => undefined);
  await until(async () => (await readMetric(server, 'plouf_sockets')) === 0);
  expect(server.output).toContain('stopped reading');
  ws.terminate();
});

test.each(['websocket', 'polling'])(
  "another site's page cannot connect by %s, and this site's can",
  async (transport) => {
    const server = await BuiltServer.start({ PUBLIC_URL: 'https://plouf.example' });
    const pageAt = (Origin: string): Client =>
      new Client(server, { transports: [transport], extraHeaders: { Origin }, reconnection: false });
    for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
      expect(await refusalOf(pageAt(origin))).toMatchObject({ type: 'TransportError' });
    }
    for (const origin of [new URL(server.url).origin, 'https://plouf.example'])
      await pageAt(origin).connected();
  },
);
