import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** `collect` gathers the garbage first. `skipMs` moves the clock on, where PROBE_CLOCK is set. */
export type ProbeRequest = { collect?: boolean; skipMs?: number };
export type Usage = {
  cpuMicros: number;
  heapBytes: number;
  peakResidentBytes: number;
  fullCollections: number;
};

/** The option that makes Node load one of this folder's scripts first. */
export const preload = (name: string): string =>
  `--require ${JSON.stringify(fileURLToPath(new URL(name, import.meta.url)))}`;

export const PROBED = { NODE_OPTIONS: `--expose-gc ${preload('probe.cjs')}` };

export async function measure(child: ChildProcess, request: ProbeRequest): Promise<Usage> {
  child.send(request);
  const [usage] = (await once(child, 'message')) as [Usage];
  return usage;
}
