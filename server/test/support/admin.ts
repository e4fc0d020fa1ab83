import { expect } from 'vitest';
import { plouf } from './built-server.ts';
import type { LocalServer } from './local-server.ts';

/** Runs `plouf admin` beside a server, and gives what it printed once the server has heard of it. */
export async function admin(server: LocalServer, ...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await plouf(['admin', ...args], server.env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  await server.upkeep();
  return stdout;
}

/** The codes that `plouf admin find` lists. */
export const findCodes = async (server: LocalServer, text: string): Promise<string[]> =>
  (await admin(server, 'find', text)).match(/^\w{6}(?= {2})/gm) ?? [];
