import { setTimeout as delay } from 'node:timers/promises';
import type { BuiltServer } from '../test/support/built-server.ts';
import { startPlouf, startRelay } from './contenders.ts';
import { heading, median, print } from './figures.ts';
import { connectClient } from './lines.ts';
import { must, Table } from './table.ts';

const SPECTATORS = 1_000;
const SHOTS = 50;
const PAUSE_MS = 100;

/** For each shot, the time from sending it until the last spectator has it. */
async function tellAll(server: BuiltServer): Promise<number[]> {
  const table = await Table.open('watched', connectClient, server);
  const crowd = Array.from({ length: SPECTATORS }, () => connectClient(server));
  await Promise.all(crowd.map((socket) => must(socket, 'room:watch', { room: table.room })));
  let onTold = (): void => undefined;
  for (const socket of crowd) socket.on('room:events', () => onTold());
  const timesMs: number[] = [];
  while (timesMs.length < SHOTS) {
    await delay(PAUSE_MS);
    let untold = SPECTATORS;
    const told = new Promise<void>((resolve) => (onTold = () => --untold === 0 && resolve()));
    const start = performance.now();
    await Promise.all([table.fire(), told]);
    timesMs.push(performance.now() - start);
  }
  await server.stop();
  return timesMs;
}

export async function spectators(): Promise<void> {
  const times = [await tellAll(await startPlouf()), await tellAll(await startRelay())];
  heading(`One room, ${SPECTATORS} spectators, ${SHOTS} shots`, 'Plouf', 'Relay');
  print('All told, median, ms', ...times.map((timesMs) => median(timesMs).toFixed(1)));
  print('All told, slowest, ms', ...times.map((timesMs) => Math.max(...timesMs).toFixed(1)));
}
