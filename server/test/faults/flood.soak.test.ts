import { expect, test } from 'vitest';
import { FLOOD, QUOTAS } from '../../src/guards/limits.ts';
import { BuiltServer, Client, Duel, times, until, wireOf } from '../support/index.ts';

type Engine = Client['socket']['io']['engine'];

test('a flooding client is refused, then cut off, while its neighbours on the same address play on', async () => {
  const server = await BuiltServer.startLimited();
  const duel = await Duel.start(server);
  const flooder = await new Client(server, { reconnection: false }).connected();
  const flood = times(QUOTAS.commands.address + 1_000, () =>
    flooder.answerTo('room:leave', {}).catch(() => 'cut off'),
  );
  await duel.finish();
  const answers = await Promise.all(flood);
  expect(answers.slice(0, QUOTAS.commands.player)).not.toContain('rate-limited');
  expect(answers).toContain('rate-limited');
  expect(answers.at(-1)).toBe('cut off');
  await (await Duel.start(server)).finish();
});

test.each<[string, string[], (engine: Engine) => unknown]>([
  ['answers that nobody asked for', ['websocket'], (engine) => engine.write('31[]')],
  ['answers that nobody asked for', ['polling'], (engine) => engine.write('31[]')],
  ['handshakes for another namespace', ['websocket'], (engine) => engine.write('0/other,')],
  ['heartbeats', ['websocket'], (engine) => wireOf(engine).send('3')],
  ['WebSocket pongs', ['websocket'], (engine) => wireOf(engine).pong()],
  ['WebSocket pings', ['polling', 'websocket'], (engine) => wireOf(engine).ping()],
])('a flood of %s over %j is cut off, and a few are not', async (_kind, transports, send) => {
  const server = await BuiltServer.startLimited();
  const client = await new Client(server, { transports, reconnection: false }).connected();
  const { engine } = client.socket.io;
  await until(() => engine.transport.name === transports.at(-1));
  times(100, () => send(engine));
  expect(await client.answerTo('room:leave', {})).toBe('ok');
  // Twice as many, in case a period ends among them.
  times(2 * FLOOD.packets + 1, () => send(engine));
  await until(() => engine.readyState === 'closed' && server.output.includes('Cut off a client that floods'));
  expect(await new Client(server).answerTo('room:create', { mode: 'solo' })).toBe('ok');
});
