import type { BuiltServer } from '../test/support/built-server.ts';
import { startPlouf, startRelay } from './contenders.ts';
import { print, quantile } from './figures.ts';
import { connectLight } from './lines.ts';
import { Table } from './table.ts';

const GAMES = 5_000;
const PACE_MS = 2_000;
/** Long enough to take in the collections of the old generation, which come about once a minute. */
const PACED_SHOTS = 60;
/** The games start up to this many moves in, so that the furthest ends about where a duel of two people does. */
const STAGES = 50;

type Load = { ackMs: number[]; heapKib: number; cpuMicros: number };

async function load(server: BuiltServer): Promise<Load> {
  const idle = await server.measure({ collect: true });
  const tables = await Table.openMany(GAMES, connectLight, server);
  for (let start = 0; start < GAMES; start += 500) {
    const playing = tables.slice(start, start + 500).map((table, index) => table.playUntil(index % STAGES));
    await Promise.all(playing);
  }
  // No collection is forced here: V8 would then collect several times as often as it does in service.
  const before = await server.measure();
  const ackMs = (
    await Promise.all(tables.map((table, index) => table.playPaced(PACED_SHOTS, PACE_MS, index / GAMES)))
  ).flat();
  const cpuMicros = ((await server.measure()).cpuMicros - before.cpuMicros) / ackMs.length;
  const { heapBytes } = await server.measure({ collect: true });
  for (const table of tables) table.close();
  await server.stop();
  return { ackMs, cpuMicros, heapKib: (heapBytes - idle.heapBytes) / GAMES / 1024 };
}

export async function manyGames(): Promise<void> {
  const loads = [await load(await startPlouf()), await load(await startRelay())];
  print(`${GAMES} games, a shot every ${PACE_MS / 1000} s in each`, 'Plouf', 'relay');
  print('half acknowledged within, ms', ...loads.map(({ ackMs }) => quantile(ackMs, 0.5).toFixed(1)));
  print('99% acknowledged within, ms', ...loads.map(({ ackMs }) => quantile(ackMs, 0.99).toFixed(1)));
  print('server CPU a shot, µs', ...loads.map(({ cpuMicros }) => cpuMicros.toFixed(0)));
  print('heap a game, KiB', ...loads.map(({ heapKib }) => heapKib.toFixed(1)));
}
