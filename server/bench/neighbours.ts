import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BuiltServer } from '../test/support/built-server.ts';
import { heading, median, print, quantile } from './figures.ts';
import { connectClient } from './lines.ts';
import { Table } from './table.ts';

const NUISANCE = fileURLToPath(new URL('nuisance.js', import.meta.url));
const KINDS = [null, 'flood', 'search'] as const;
const DUELS = 10;
const SHOTS = 50;
const PACE_MS = 100;
const ROUNDS = 2;

type Round = { ackMs: number[]; refusalMs: number[] };

/** Each round has a server of its own, since a server remembers the fleets that it has refused. */
async function playBeside(kind: (typeof KINDS)[number]): Promise<Round> {
  const server = await BuiltServer.startLimited();
  const tables = await Table.openMany(DUELS, connectClient, server);
  const refusalMs: number[] = [];
  const nuisance = kind && fork(NUISANCE, [server.url, kind], { execArgv: [] });
  nuisance?.on('message', (ms) => refusalMs.push(ms as number));
  const playing = tables.map((table, index) => table.playPaced(SHOTS, PACE_MS, index / DUELS));
  const ackMs = (await Promise.all(playing)).flat();
  if (nuisance && nuisance.exitCode !== null) throw new Error(`The ${kind} stopped early`);
  nuisance?.kill();
  for (const table of tables) table.close();
  await server.stop();
  return { ackMs, refusalMs };
}

/** What one misbehaving client costs the other games, with the limits on. */
export async function neighbours(): Promise<void> {
  const rounds = KINDS.map((): Round[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, kind] of KINDS.entries()) rounds[index]?.push(await playBeside(kind));
  }
  const ackMs = rounds.map((ofKind) => ofKind.flatMap((round) => round.ackMs));
  const refusalMs = rounds.flat().flatMap((round) => round.refusalMs);
  heading(`${DUELS} duels, a shot every ${PACE_MS} ms in each`, 'Alone', 'Beside a flood', 'Beside searches');
  print('Half the shots answered within, ms', ...ackMs.map((times) => median(times).toFixed(1)));
  print('99% answered within, ms', ...ackMs.map((times) => quantile(times, 0.99).toFixed(1)));
  print('A fleet refused, slowest, ms', '', '', Math.max(...refusalMs).toFixed(0));
}
