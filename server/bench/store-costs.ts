import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  ABANDON_AFTER_MS,
  allCells,
  covers,
  PRESETS,
  randomFleet,
  seededRandom,
  shuffled,
  type Rules,
} from '@plouf/shared';
import { BuiltServer } from '../test/support/built-server.ts';
import { Client, readMetric } from '../test/support/client.ts';
import { Duel } from '../test/support/duel.ts';
import { LocalServer } from '../test/support/local-server.ts';
import { scratchFolder } from '../test/support/machine.ts';
import { heading, median, print, quantile, timed } from './figures.ts';
import { stock } from './stock.ts';

const STORED_GAMES = 200;
const REQUESTS = 200;
const ABANDONED_GAMES = 200;

/** Both sides have one fleet and fire at the same cells, the last of which sinks it. Each move takes up to 9 s. */
async function playDuel(server: LocalServer, seed: string, rules: Rules, moves: number): Promise<void> {
  const random = seededRandom(seed);
  const fleet = randomFleet(rules, random);
  const cells = shuffled(allCells(rules), random);
  const [last, ...hits] = cells.filter((cell) => fleet.some((ship) => covers(ship, cell)));
  const misses = cells.filter((cell) => cell !== last && !hits.includes(cell));
  const targets = shuffled([...hits, ...misses.slice(0, Math.floor(moves / 2) - hits.length)], random);
  const duel = await Duel.start(server, { rules, id: seed, fleets: [fleet, fleet] });
  while (duel.move < moves) {
    server.now += random(9_000);
    await duel.fire(targets[duel.move >> 1] ?? last ?? '');
  }
  for (const { socket } of duel.players) socket.disconnect();
}

async function storedBytes(): Promise<number> {
  const server = await LocalServer.start();
  await server.restart();
  const size = (): number => statSync(server.env.DATABASE_URL).size;
  const empty = size();
  for (let game = 0; game < STORED_GAMES; game++) await playDuel(server, `${game}`, PRESETS.classic, 101);
  await server.stop();
  return (size() - empty) / STORED_GAMES;
}

/** The median time of `player:games` just after a game ends, for a player with each number of games. */
async function historyMs(sizes: number[]): Promise<number[]> {
  const players: Client[] = [];
  for (const games of sizes) {
    const server = await BuiltServer.start();
    const duel = await Duel.start(server);
    const winner = duel.players[await duel.finish()];
    await server.stop();
    await stock(server.env.DATABASE_URL, games);
    await server.start();
    players.push(await winner.connected());
  }
  const timesMs = players.map((): number[] => []);
  for (let count = 0; count < 40; count++) {
    for (const [index, player] of players.entries()) {
      await player.must('game:resign', { room: await player.create({ mode: 'solo' }) });
      timesMs[index]?.push(await timed(() => player.must('player:games', {})));
    }
  }
  return timesMs.map(median);
}

/** The 90th percentiles of two commands that write nothing, while others keep the disk busy. */
async function besideSlowSyncsMs(): Promise<number[]> {
  const LD_PRELOAD = join(scratchFolder(), 'slow-sync.so');
  execFileSync('cc', [
    '-shared',
    '-fPIC',
    '-o',
    LD_PRELOAD,
    fileURLToPath(new URL('slow-sync.c', import.meta.url)),
  ]);
  const server = await BuiltServer.start({ LD_PRELOAD });
  const [{ room }, client] = [await Duel.start(server), new Client(server)];
  const [leaving, watching, writing]: [number[], number[], number[]] = [[], [], []];
  const writers = Array.from({ length: 4 }, async () => {
    const writer = new Client(server);
    while (watching.length < REQUESTS) writing.push(await timed(() => writer.create({ mode: 'duel' })));
  });
  while (watching.length < REQUESTS) {
    await delay(7);
    leaving.push(await timed(() => client.must('room:leave', {})));
    await delay(7);
    watching.push(await timed(() => client.must('room:watch', { room })));
  }
  await Promise.all(writers);
  return [leaving, watching, writing].map((each) => quantile(each, 0.9));
}

/** The longest wait for an answer, from the start of a server until its sweep has ended every game. */
async function besideSweepMs(): Promise<number> {
  const lastWeek = await LocalServer.start({}, { now: Date.now() - 2 * ABANDON_AFTER_MS });
  await playDuel(lastWeek, 'long', { ...PRESETS.classic, width: 26, height: 26 }, 1_340);
  await lastWeek.stop();
  const { DATABASE_URL } = lastWeek.env;
  await stock(DATABASE_URL, ABANDONED_GAMES);
  const server = await BuiltServer.start({ DATABASE_URL });
  const client = await new Client(server).connected();
  const waitsMs: number[] = [];
  while ((await readMetric(server, 'plouf_writes_total')) < ABANDONED_GAMES)
    for (let count = 0; count < 200; count++) waitsMs.push(await timed(() => client.must('server:time', {})));
  return Math.max(...waitsMs);
}

export async function storeCosts(): Promise<void> {
  heading('The store', 'Plouf');
  print('bytes for a finished duel of 101 moves', (await storedBytes()).toFixed(0));
  const [few = NaN, many = NaN] = await historyMs([50, 5_000]);
  print(
    'player:games with 50 and 5,000 games, ms',
    `${few.toFixed(2)}, ${many.toFixed(2)} (${(many / few).toFixed(2)} x)`,
  );
  const waitsMs = await besideSlowSyncsMs();
  for (const [index, command] of ['room:leave', 'room:watch', 'room:create'].entries())
    print(`30 ms syncs: 90% of ${command} within, ms`, waitsMs[index]?.toFixed(1) ?? '');
  print('longest wait beside the sweep, ms', (await besideSweepMs()).toFixed(0));
}
