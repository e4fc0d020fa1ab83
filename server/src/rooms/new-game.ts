import { isBetweenPeople, openGame, remembersFleets, replay, type Opening, type Secret } from '@plouf/shared';
import type { Opened } from '../store/batch.ts';
import type { Store } from '../store/store.ts';
import type { Payer } from './caller.ts';
import { drawSalt } from './chance.ts';
import type { Workers } from './workers.ts';

type Means = { store: Store; workers: Workers; now: () => number };

/** The Admiral chooses its fleet and recalls its player's. Any other fleet is drawn at random. */
async function computerSecret(opening: Opening, payer: Payer, { store, workers }: Means): Promise<Secret> {
  const { rules } = opening;
  if (!remembersFleets(opening)) return { ships: await workers.hideFleet(rules, payer), salt: drawSalt() };
  const [ships, seen] = await Promise.all([
    workers.hideFromPerson(rules, payer),
    store.readSeenFleets(payer.player, rules),
  ]);
  return { ships, salt: drawSalt(), seen, seenSalt: drawSalt() };
}

/** A new room's game, with the computer's secret where the mode has one. `payer` is then its one player. */
export async function prepareGame(
  opening: Opening,
  payer: Payer,
  means: Means,
): Promise<Pick<Opened, 'game' | 'secret'>> {
  const hidden = isBetweenPeople(opening) ? null : await computerSecret(opening, payer, means);
  const { events, secret } = openGame(opening, hidden, means.now());
  return { game: replay(events), secret };
}
