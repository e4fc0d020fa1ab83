import {
  isSlow,
  other,
  owes,
  refuse,
  type Ack,
  type Argument,
  type GameSummary,
  type Result,
} from '@plouf/shared';
import { typedName, type Caller } from '../host/caller.ts';
import type { Services } from '../host/services.ts';
import type { RoomHost } from '../rooms/room-host.ts';
import { hasLostPlayer } from '../rooms/room.ts';
import { listGroups } from '../store/reads/groups.ts';
import { listGames, readTotals } from '../store/reads/lists.ts';
import { unlessDamaged } from '../store/reads/log.ts';
import { findRoom } from '../store/reads/rooms.ts';
import { listTournaments } from '../store/reads/tournaments.ts';
import { amend, update } from '../store/writes/steps.ts';
import type { Contests } from '../contests/contests.ts';
import type { TournamentCommands } from '../tournaments/commands.ts';

/** How many tournaments and groups come with a page of games: usually, and with `all`. */
const [LATEST_LISTED, MOST_LISTED] = [20, 10_000];

export const NEWEST = Number.MAX_SAFE_INTEGER;

/** The commands about a player's own games. */
export class History {
  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
    private readonly contests: Contests,
    private readonly tournaments: TournamentCommands,
  ) {}

  async list(
    { player }: Caller,
    { before, active = false, all }: Argument<'player:games'>,
  ): Promise<Ack<'player:games'>> {
    if (typeof before === 'string' && !/^\d{1,15}$/.test(before)) {
      return refuse('bad-request', 'Wrong value for before: expected the `next` of the previous page.');
    }
    const { store } = this.services;
    await this.contests.closeDue();
    const { games, next } = await store.read(listGames, {
      player,
      beforeId: Number(before ?? NEWEST),
      active,
    });
    return {
      ok: true,
      games: await Promise.all(games.map((game) => this.withTurn(game))),
      next,
      ...(await store.read(readTotals, player)),
      tournaments: await store.read(listTournaments, player, active, all ? MOST_LISTED : LATEST_LISTED),
      groups: await store.read(listGroups, player, all ? MOST_LISTED : LATEST_LISTED),
    };
  }

  /** Puts a new name where nobody has yet met the old one. A game that has an opponent keeps its names. */
  async rename(caller: Caller, request: Argument<'player:rename'>): Promise<Result> {
    const { store, now } = this.services;
    const [{ player }, name] = [caller, typedName(request.name)];
    if (name === undefined) return { ok: true };
    const { games } = await store.read(listGames, { player, beforeId: NEWEST, active: true });
    for (const { room, seat, phase, players } of games) {
      const found = phase === 'waiting' && players[seat] !== name && (await store.read(findRoom, room));
      if (found)
        await store.write([
          update('seat_names', { room_id: found.id, seat }, { name }),
          amend([room], now()),
        ]);
    }
    for (const { code, entered, challenge, phase } of await store.read(
      listTournaments,
      player,
      false,
      LATEST_LISTED,
    ))
      if (entered && (challenge ?? phase === 'open')) await this.tournaments.renameSelf(caller, code, name);
    await store.amendments.catchUp();
    return { ok: true };
  }

  /** Whose turn it is has no column, since that would cost every shot a second row. */
  private async withTurn(summary: GameSummary): Promise<GameSummary> {
    const { seat, phase } = summary;
    if (phase === 'ended' && !isSlow(summary)) return summary;
    const reading = this.rooms.enterLatest(summary.room, (room): GameSummary => {
      const { game } = room;
      const isOffered = game.offers[other(seat)] && !game.offers[seat] && !hasLostPlayer(room);
      return {
        ...summary,
        ...(owes(game, seat) && { owed: true }),
        ...(isSlow(game) && phase !== 'ended' && { claimAt: this.rooms.audience.presenceOf(room).claimAt }),
        ...(isOffered && { offered: true }),
      };
    });
    const read = await unlessDamaged(reading);
    return read && 'room' in read ? read : summary;
  }
}
