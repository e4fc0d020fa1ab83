import { COMPUTER_NAMES, generateName, seededRandom, SOLO_NAME, WORDS } from '@plouf/shared';

/** What may be shown of a stored name or title. */
export type Mask = { name: (stored: string) => string; title: (stored: string) => string };

export const UNMASKED: Mask = { name: (stored) => stored, title: (stored) => stored };

/**
 * For `NAMES=generated`, on a database that holds names from before. They are hidden rather than erased, so that
 * trying the setting out destroys nothing.
 */
export function generatedOnly(): Mask {
  const generated = Object.values(WORDS).flatMap(({ names }) =>
    names.animals.flatMap((animal) => names.qualities.map((quality) => names.join(animal, quality))),
  );
  const allowed = new Set([...generated, ...Object.values(COMPUTER_NAMES), SOLO_NAME]);
  return {
    // A tournament gives a number to a name that is taken.
    name: (stored) =>
      allowed.has(stored.replace(/ \d{1,3}$/, '')) ? stored : generateName(WORDS.en, seededRandom(stored)),
    title: () => '',
  };
}

/** Masks the `name` of whatever events have one. */
export const maskEvents = <Event extends object>(events: Event[], mask: Mask): Event[] =>
  events.map((event) =>
    'name' in event && typeof event.name === 'string' ? { ...event, name: mask.name(event.name) } : event,
  );

export const maskPlayers = <Item extends { players: string[] }>(items: Item[], mask: Mask): Item[] =>
  items.map((item) => ({ ...item, players: item.players.map(mask.name) }));
