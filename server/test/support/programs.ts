import { join } from 'node:path';
import type { Entrant } from '@plouf/shared';
import { plouf, type Exit } from './built-server.ts';
import type { Client } from './client.ts';
import { ROOT } from './machine.ts';

export const STARTER = [process.execPath, join(ROOT, 'starters', 'player.mjs')];
export const script = (source: string): string[] => [process.execPath, '-e', source];

export function seatProgram(link: string, command = STARTER, ...options: string[]): Promise<Exit> {
  return plouf(['bot', link, ...options, '--', ...command]);
}

/** The entrants of the last state that this follower of a tournament was pushed. */
export function entrantsSeenBy({ heard }: Client): Entrant[] {
  const push = heard.findLast(([name]) => name === 'tournament:state')?.[1];
  return (push as { tournament: { entrants: Entrant[] } } | undefined)?.tournament.entrants ?? [];
}
