import { openGame, replay, type Opening } from '@plouf/shared';
import type { Opened } from '../store/batch.ts';
import type { Payer } from './caller.ts';
import { drawSalt } from './chance.ts';
import type { Workers } from './workers.ts';

/** A new room's game, with the computer's fleet hidden in it where the mode has one. */
export async function prepareGame(
  opening: Opening,
  payer: Payer,
  workers: Workers,
  now: () => number,
): Promise<Pick<Opened, 'game' | 'secret'>> {
  const ships = opening.mode === 'duel' ? null : await workers.hideFleet(opening.rules, payer);
  const { events, secret } = openGame(opening, ships && { ships, salt: drawSalt() }, now());
  return { game: replay(events), secret };
}
