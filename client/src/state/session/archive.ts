import type { Ack, GameRecord, GameSummary } from '@plouf/shared';
import type { Clock } from '../browser/clock.ts';
import type { Link } from './connection.svelte.ts';

/** A game of one's own. It has no `record` while its race keeps that sealed. */
export type ArchivedGame = GameSummary & { record?: GameRecord };

type Gathering = { clock: Clock; signal: AbortSignal; onprogress: (gathered: number) => void };

async function* gamesOf(link: Link, signal: AbortSignal): AsyncGenerator<GameSummary> {
  let before: string | null = null;
  do {
    const page: Ack<'player:games'> | null = await link.send('player:games', { before }, signal);
    if (!page?.ok) throw new Error('The list of games was not given');
    yield* page.games;
    before = page.next;
  } while (before !== null);
}

async function readRecord(room: string, gathering: Gathering): Promise<GameRecord | undefined> {
  const response = await fetch(`api/games/${room}`, { signal: gathering.signal });
  if (response.ok) return (await response.json()) as GameRecord;
  if (response.status === 403) return undefined;
  if (response.status !== 429) throw new Error(`The record of ${room} was not given`);
  const waitMs = 1_000 * (Number(response.headers.get('Retry-After')) || 1);
  await new Promise<void>((resolve) => gathering.clock.after(waitMs, resolve));
  return readRecord(room, gathering);
}

/** Every game of these players, once each. It rejects rather than give a part of them for the whole. */
export async function gatherGames(links: Link[], gathering: Gathering): Promise<ArchivedGame[]> {
  const games = new Map<string, ArchivedGame>();
  for (const link of links) {
    for await (const game of gamesOf(link, gathering.signal)) {
      if (!games.has(game.room))
        games.set(game.room, { ...game, record: await readRecord(game.room, gathering) });
      gathering.onprogress(games.size);
    }
  }
  return [...games.values()];
}
