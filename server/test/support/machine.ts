import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const DIST = join(ROOT, 'dist');

const undoings: (() => unknown)[] = [];

/** Registers something for `cleanUp` to undo. */
export function later(undo: () => unknown): void {
  undoings.push(undo);
}

/** Undoes, last first, what was registered since `mark` was taken. */
export async function cleanUp(mark = 0): Promise<void> {
  while (undoings.length > mark) await undoings.pop()?.();
}

export const cleanUpMark = (): number => undoings.length;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'plouf-'));
  later(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const scratchDatabase = (): string => join(scratchFolder(), 'plouf.db');

async function isFree(port: number): Promise<number | null> {
  const probe = createServer();
  try {
    await once(probe.listen(port, '127.0.0.1'), 'listening');
    return (probe.address() as AddressInfo).port;
  } catch {
    return null;
  } finally {
    await new Promise((resolve) => probe.close(resolve));
  }
}

/** A port below those that the system hands out, so that it stays free while its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = await isFree(12_000 + Math.floor(Math.random() * 20_000));
    if (port !== null) return port;
  }
}
