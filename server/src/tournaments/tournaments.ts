import type { Argument, Result, TournamentReply, TournamentSummary } from '@plouf/shared';
import { reporter } from '../report.ts';
import type { Caller } from '../rooms/caller.ts';
import type { Rooms, Surroundings } from '../rooms/rooms.ts';
import { TournamentCommands } from './commands.ts';
import { TournamentCreation } from './creation.ts';
import { TournamentFollowers } from './followers.ts';
import { TournamentRecords } from './records.ts';
import { ROUND_MS, TournamentRounds } from './rounds.ts';
import { TournamentCache } from './tournament-cache.ts';

/** Puts the parts of the tournaments layer together. */
export class Tournaments {
  readonly followers: TournamentFollowers;
  readonly commands: TournamentCommands;
  readonly records: TournamentRecords;
  private readonly creation: TournamentCreation;
  private readonly rounds: TournamentRounds;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly rooms: Rooms,
  ) {
    const { store, workers, push, now, log } = surroundings;
    const cache = new TournamentCache(store);
    const followers = new TournamentFollowers(rooms.presence, now);
    this.followers = followers;
    this.commands = new TournamentCommands(store, cache, followers, rooms, now);
    this.records = new TournamentRecords(store, cache, followers, now);
    this.creation = new TournamentCreation(store, workers, now);
    this.rounds = new TournamentRounds({
      cache,
      followers,
      rooms: rooms.cache,
      push,
      report: reporter(log),
      now,
    });
  }

  /** Its rounds stop with the rooms'. */
  start(): void {
    this.rooms.every(ROUND_MS, () => (this.surroundings.store.health.isUp ? this.rounds.run() : undefined));
  }

  async create(
    caller: Caller,
    request: Argument<'tournament:create'>,
    from: string | null,
  ): Promise<Result<TournamentReply>> {
    const created = await this.creation.create(caller, request, from);
    return created.ok ? this.commands.watch(caller, created.code) : created;
  }

  async daily(caller: Caller): Promise<Result<TournamentReply>> {
    const created = await this.creation.daily(caller);
    return created.ok ? this.commands.watch(caller, created.code) : created;
  }

  /** What a code leads to, a room's or a tournament's: they are typed in one field, and guessed at under one limit. */
  async standing(code: string, player: string | null): Promise<'own' | 'other' | null> {
    const inRoom = await this.rooms.lobby.standing(code, player);
    // Both are asked unless the room is the player's own, so that a right guess takes as long as a wrong one.
    return inRoom === 'own'
      ? inRoom
      : ((await this.surroundings.store.tournaments.standing(code, player)) ?? inRoom);
  }

  async listOf({ player }: Caller, onlyActive: boolean): Promise<TournamentSummary[]> {
    const { store, now } = this.surroundings;
    const latest = await store.tournaments.listOf(player, now());
    return latest.filter(({ phase }) => !onlyActive || phase !== 'closed');
  }
}
