import { statSync } from 'node:fs';
import { botDuel } from '../test/support/bot.ts';
import type { BuiltServer } from '../test/support/built-server.ts';
import { Client } from '../test/support/client.ts';
import { startPlouf } from './contenders.ts';
import { heading, median, print } from './figures.ts';
import { stock } from './stock.ts';

const SIZES = [10_000, 100_000];
const OWN_GAMES = 200;
const LIVE_ROOMS = 50;
const STARTS = 7;
const REQUESTS = 300;

type Stocked = { server: BuiltServer; token: string };

/** Plays one real game and copies it. One player has the same number of games in any store, spread all through it. */
async function startStocked(games: number): Promise<Stocked> {
  const server = await startPlouf();
  const bots = await botDuel(server, server, { preset: 'express', listed: true });
  await Promise.all(bots.map((bot) => bot.play()));
  for (const { client } of bots) client.socket.disconnect();
  await server.stop();

  await stock(server.env.DATABASE_URL, games, `n % ${games / OWN_GAMES} = 1`);
  await server.start();
  const host = new Client(server, { reconnection: false });
  for (let count = 0; count < LIVE_ROOMS; count++) await host.create({ mode: 'duel', listed: true });
  return { server, token: bots[0].client.token };
}

/** The median time of an action on each store, taken in turns. */
async function compare<Subject>(
  subjects: Subject[],
  times: number,
  act: (subject: Subject) => Promise<unknown>,
): Promise<string[]> {
  const timesMs = subjects.map((): number[] => []);
  for (let count = 0; count < times; count++) {
    for (const [index, subject] of subjects.entries()) {
      const start = performance.now();
      await act(subject);
      timesMs[index]?.push(performance.now() - start);
    }
  }
  return timesMs.map((each) => median(each).toFixed(2));
}

export async function largeStore(): Promise<void> {
  const stores: Stocked[] = [];
  for (const size of SIZES) stores.push(await startStocked(size));
  const servers = stores.map(({ server }) => server);
  heading('Finished games in the store', ...SIZES.map(String));
  print('file, MB', ...servers.map(({ env }) => (statSync(env.DATABASE_URL).size / 1e6).toFixed(0)));
  print('restart, ms', ...(await compare(servers, STARTS, (server) => server.restart())));
  const listLive = async ({ url }: BuiltServer): Promise<unknown> => (await fetch(`${url}api/rooms`)).json();
  print(`live list of ${LIVE_ROOMS} rooms, ms`, ...(await compare(servers, REQUESTS, listLive)));
  const players = stores.map(({ server, token }) => new Client(server, { token }));
  print(
    `history of a player with ${OWN_GAMES} games, ms`,
    ...(await compare(players, REQUESTS, (player) => player.must('player:games', {}))),
  );
}
