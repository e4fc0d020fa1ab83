import { expect, test } from 'vitest';
import { Bot, BuiltServer, Client, expectNothingLost, freePort, readGame, until } from '../support/index.ts';
import { entrantsSeenBy, script, seatProgram, STARTER } from '../support/programs.ts';

test('a program takes the free seat, is labelled, and plays to the end through a kill of the server', async () => {
  const server = await BuiltServer.startLimited({ BASE_PATH: '/plouf/' });
  const host = await new Bot(server).create({ mode: 'duel', preset: 'arsenal' });
  const run = seatProgram(`${server.url}r/${host.room}`, STARTER, '--name', 'Zoé');
  const playing = host.play();
  await until(() => host.game.move >= 6);
  await server.restart('SIGKILL');
  await playing;
  await expectNothingLost(server, [host]);
  const { players, ending, attacks } = host.game;
  expect(players[1]).toEqual({ name: 'Zoé', bot: true });
  expect(attacks[1].spent).toEqual([]);
  const result = `${ending.winner === 1 ? 'Won' : 'Lost'} in room ${host.room}, after ${ending.shots[1]} shots.`;
  expect(await run).toMatchObject({ status: 0, stdout: expect.stringContaining(result) });
});

test('a game that it cannot play leaves the seat free, and a mistake in the battle resigns it', async () => {
  const server = await BuiltServer.start();
  const salvo = await new Client(server).create({ mode: 'duel', preset: 'salvo' });
  const host = await new Bot(server).create({ mode: 'duel' });
  const link = `${server.url}r/${host.room}`;
  const refusals = [
    [seatProgram(`${server.url}r/${salvo}`), 2, /^This game has salvos/],
    [seatProgram(link, script('process.exit(1)')), 1, /^The program crashed/],
    [seatProgram(`${server.url}r/222222`), 1, /this code/],
    [seatProgram(server.url), 2, /is not the link of a room/],
    [seatProgram(`127.0.0.1:${await freePort()}/r/222222`), 2, /^No Plouf answers/],
  ] as const;
  for (const [run, expected, line] of refusals) {
    const { status, stderr } = await run;
    expect([status, ...stderr.trim().split('\n')]).toEqual([expected, expect.stringMatching(line)]);
  }
  for (const room of [salvo, host.room]) expect((await readGame(server, room)).phase).toBe('waiting');

  const stubborn = script(`process.stdin.on('data', () => console.log('{"shot":{"x":0,"y":0}}'))`);
  const [run] = await Promise.all([seatProgram(link, stubborn), host.play()]);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^The program fired twice/) });
  expect(host.game.ending).toMatchObject({ reason: 'resigned', winner: 0 });
});

test('programs wait for the start of a race, are given a seed as in a match, and sink every board', async () => {
  const server = await BuiltServer.startLimited();
  const host = new Client(server);
  const request = { format: 'race', preset: 'salvo', rules: { width: 6, height: 6 }, boards: 2 } as const;
  const { code } = (await host.must('tournament:create', request)).tournament;
  const needsSeed = script(`require('readline').createInterface(process.stdin).on('line', (line) => {
    const { seed, shots: { length } } = JSON.parse(line);
    if (seed.length > 0) console.log(JSON.stringify({ shot: { x: length % 6, y: Math.floor(length / 6) } }));
  })`);
  const runs = [seatProgram(`${server.url}t/${code}`), seatProgram(`${server.url}r/${code}`, needsSeed)];
  await until(() => entrantsSeenBy(host).length === 2);
  await host.must('tournament:start', { code });
  for (const { status, stdout } of await Promise.all(runs)) {
    expect(status).toBe(0);
    expect(stdout).toMatch(/Won[^]*Won[^]*Rank [12] of 2 so far/);
  }
  const { tournament } = await host.must('tournament:watch', { code });
  expect(tournament.entrants).toMatchObject(Array(2).fill({ bot: true, played: 2, resigned: 0 }));
});
