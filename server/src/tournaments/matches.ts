import { decide, openGame, replay, TOURNAMENT_MODES, type Revealed, type Seat } from '@plouf/shared';
import { currentMatch, pairUp, seatIn, type Entry, type Waiter } from '@plouf/shared/tournament';
import { drawCode } from '../rooms/chance.ts';
import type { RoomCache } from '../rooms/room-cache.ts';
import type { Opened } from '../store/batch.ts';
import type { Dealing, TournamentCopy } from './tournament-cache.ts';

type Table = { room: string; entries: readonly [Entry, Entry?]; fleet?: Revealed; first?: Seat };

/** An ordinary room for these entrants, which is on no list. */
export function roomFor(
  { code, state }: TournamentCopy,
  { room, entries, fleet, first }: Table,
  now: number,
): Opened {
  const { format, rules, preset } = state.setup;
  const [host, guest] = entries;
  const opening = {
    mode: TOURNAMENT_MODES[format],
    rules,
    preset,
    tournament: code,
    host: host.name,
    guest: guest?.name,
    bots: [host.bot, guest?.bot ?? false] as const,
    first,
  };
  const { events, secret } = openGame(opening, fleet ?? null, now);
  const sitters = entries.flatMap((entry) => (entry ? { player: entry.player, request: null } : []));
  return { code: room, game: replay(events), secret, sitters, listed: false, queued: false };
}

/** The duels that these waiters can play now, each with its room. */
export function dealDuels(copy: TournamentCopy, waiters: readonly Waiter[], now: number): Dealing {
  const tables = pairUp(copy.state, waiters, now).map((pairing) => ({ ...pairing, room: drawCode() }));
  return {
    ok: true,
    events: tables.map(({ room, entries }) => ({
      at: now,
      type: 'dealt',
      room,
      entrants: entries.map(({ id }) => id),
    })),
    rooms: tables.map((table) => roomFor(copy, table, now)),
  };
}

/** The games that removed entrants have yet to resign. A kill can come between a removal and its resignation. */
export const gamesOfRemoved = ({ state }: TournamentCopy): { room: string; seat: Seat }[] =>
  state.entries.flatMap((entry) => {
    const match = entry.removed && currentMatch(entry);
    return match ? { room: match.room, seat: seatIn(match, entry) } : [];
  });

export async function resignRemoved(
  copy: TournamentCopy,
  rooms: RoomCache,
  now: () => number,
): Promise<void> {
  for (const { room: code, seat } of gamesOfRemoved(copy)) {
    await rooms.enter(code, (room) =>
      rooms.settle(room, null, () => decide(room.game, room.secrets, { type: 'resign', seat }, now())),
    );
  }
}
