import { existsSync, readFileSync } from 'node:fs';
import type { BuiltServer } from '../test/support/built-server.ts';
import { startLimitedPlouf, startPlouf, startRelay } from './contenders.ts';
import { heading, print, quantile } from './figures.ts';
import { connectLight } from './lines.ts';
import { Table } from './table.ts';

const PACE_MS = 2_000;
/** The games start up to this many moves in, so that the furthest ends about where a duel of two people does. */
const STAGES = 50;
const STAGED_AT_ONCE = 500;
const SPARE_FILES = 100;

type Start = () => Promise<BuiltServer>;
type Load = { ackMs: number[]; cpuMicros: number; collections: number; heapKib: number; peakMib: number };

async function load(start: Start, games: number, seconds: number): Promise<Load> {
  // The idle heap is that of a twin, so that no collection is forced on the server that plays.
  const [twin, server] = await Promise.all([start(), start()]);
  const idle = await twin.measure({ collect: true });
  await twin.stop();
  const tables = await Table.openMany(games, connectLight, server);
  for (let first = 0; first < games; first += STAGED_AT_ONCE) {
    const staged = tables.slice(first, first + STAGED_AT_ONCE);
    await Promise.all(staged.map((table, index) => table.playUntil(index % STAGES)));
  }
  // This collects in the load alone. After a forced collection, a server collects far more often than in service.
  gc!();
  const before = await server.measure();
  const shots = (seconds * 1000) / PACE_MS;
  const playing = tables.map((table, index) => table.playPaced(shots, PACE_MS, index / games));
  const ackMs = (await Promise.all(playing)).flat();
  const after = await server.measure();
  const { heapBytes } = await server.measure({ collect: true });
  await server.stop('SIGKILL');
  for (const table of tables) table.close();
  return {
    ackMs,
    cpuMicros: (after.cpuMicros - before.cpuMicros) / ackMs.length,
    collections: after.fullCollections - before.fullCollections,
    heapKib: (heapBytes - idle.heapBytes) / games / 1024,
    peakMib: after.peakResidentBytes / 1024 ** 2,
  };
}

/** A game takes two sockets, and the system lets a process open only so many files. */
function gamesThatFit(wanted: number): number {
  const limits = existsSync('/proc/self/limits') ? readFileSync('/proc/self/limits', 'utf8') : '';
  const files = Number(/^Max open files +(\d+)/m.exec(limits)?.[1] ?? Infinity);
  return Math.min(wanted, Math.floor((files - SPARE_FILES) / 2));
}

async function compare(wanted: number, seconds: number, contenders: Record<string, Start>): Promise<void> {
  const games = gamesThatFit(wanted);
  const loads: Load[] = [];
  for (const start of Object.values(contenders)) loads.push(await load(start, games, seconds));
  const row = (measure: string, format: (load: Load) => string): void => print(measure, ...loads.map(format));
  const within = (share: number) => (each: Load) => `${quantile(each.ackMs, share).toFixed(1)} ms`;
  heading(`${games.toLocaleString('en')} games for ${seconds} s`, ...Object.keys(contenders));
  row('Half the shots answered within', within(0.5));
  row('99% answered within', within(0.99));
  row('99.9% answered within', within(0.999));
  row('Full collections meanwhile', ({ collections }) => String(collections));
  row('CPU a shot', ({ cpuMicros }) => `${cpuMicros.toFixed(0)} µs`);
  row('Heap a game', ({ heapKib }) => `${heapKib.toFixed(1)} KiB`);
  row('Peak resident memory', ({ peakMib }) => `${peakMib.toFixed(0)} MiB`);
}

export const manyGames = (): Promise<void> =>
  compare(5_000, 100, { Plouf: startPlouf, 'With the limits on': startLimitedPlouf, Relay: startRelay });

export const mostGames = (): Promise<void> => compare(10_000, 50, { Plouf: startPlouf, Relay: startRelay });
