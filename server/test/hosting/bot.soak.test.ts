import { randomFleet, seededRandom } from '@plouf/shared';
import { expect, test } from 'vitest';
import { Bot, BuiltServer, Client, plouf, readGame, until } from '../support/index.ts';
import { entrantsSeenBy, script, seatProgram } from '../support/programs.ts';

test('a program that stops answering ends the run', async () => {
  const { status, stderr } = await plouf([
    'match',
    '--patience',
    '1',
    '--',
    ...script(
      `process.stdin.once('data', () => console.log('{"shot":{"x":0,"y":0}}')); setInterval(() => {}, 1000)`,
    ),
  ]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^The program gave no answer in 1 s.*--patience.*\n$/);
});

test('programs play duels through a restart until the close, and one that is removed is told', async () => {
  const server = await BuiltServer.startLimited();
  const host = new Client(server);
  const { code } = (await host.must('tournament:create', { format: 'duels', preset: 'river' })).tournament;
  const runs = ['A', 'B', 'C', 'Out'].map((name) =>
    seatProgram(`${server.url}t/${code}`, undefined, '--name', name),
  );
  const out = await until(
    () => entrantsSeenBy(host).length === 4 && entrantsSeenBy(host).find(({ name }) => name === 'Out'),
  );
  await host.must('tournament:remove', { code, entrant: out.id });
  expect(await runs.pop()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no longer in this tournament/),
  });

  await host.must('tournament:start', { code });
  const fewestPlayed = () => Math.min(...entrantsSeenBy(host).map(({ played }) => played));
  await until(() => fewestPlayed() >= 1);
  await server.restart('SIGKILL');
  await host.connected();
  const { entrants } = (await host.must('tournament:watch', { code })).tournament;
  await until(() => fewestPlayed() >= 2 + Math.max(...entrants.map(({ played }) => played)), 120_000);
  const { tournament } = await host.must('tournament:end', { code });
  for (const [index, { status, stdout }] of (await Promise.all(runs)).entries()) {
    const { rank, score, resigned } = tournament.entrants.find(({ name }) => name === 'ABC'[index])!;
    expect({ status, resigned }).toEqual({ status: 0, resigned: 0 });
    expect(stdout).toContain(`Rank ${rank} of 3, with a score of ${score}.`);
  }
});

test('a program claims the win when its rival’s clock runs out', async () => {
  const server = await BuiltServer.start();
  const host = await new Bot(server).create({ mode: 'duel', rules: { turnSeconds: 5 } });
  const run = seatProgram(`${server.url}r/${host.room}`);
  await host.client.sees('placed');
  await host.client.must('game:place', {
    room: host.room,
    ships: randomFleet(host.game.rules, seededRandom('')),
  });
  // Against a rival who has not made a move, it would wait.
  await until(async () => (await readGame(server, host.room)).turn === 0);
  const { move } = await readGame(server, host.room);
  await host.client.must('game:fire', { room: host.room, move, cells: [{ x: 0, y: 0 }] });
  expect(await run).toMatchObject({ status: 0 });
  expect((await readGame(server, host.room)).ending).toMatchObject({ reason: 'timeout', winner: 1 });
});

test('a program plays the daily board', async () => {
  const server = await BuiltServer.startLimited();
  expect(await seatProgram(`${server.url}daily`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Won/),
  });
});
