import type { Fleet, GamesPage, ListedRoom, Rules } from '@plouf/shared';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import { Amendments } from './amendments.ts';
import type { Sitter } from './batch.ts';
import { Committer } from './committer.ts';
import type { Database } from './database.ts';
import { Health, StoreUnavailable } from './health.ts';
import { runJob, type JobInput, type JobName, type JobOutput } from './jobs.ts';
import { listGames, listLive, type HistoryQuery, type LiveQuery } from './lists.ts';
import { parseStored, selectRevealed, selectStored, UnreadableRoom, type Seated, type Tail } from './log.ts';
import { maskEvents, maskPlayers, UNMASKED, type Mask } from './masking.ts';
import { bindRequest } from './opening.ts';
import type { Sql } from './schema.ts';
import { TournamentReader } from './tournaments/reader.ts';

export type RoomKey = { id: number; listed: boolean };

const SWEEP_PAGE = 200;

/** Everything that the server asks of its database. Any method rejects with `StoreUnavailable` in an outage. */
export class Store {
  readonly health: Health;
  readonly committer: Committer;
  readonly amendments = new Amendments((query) => this.watched(query(this.db)));
  readonly tournaments: TournamentReader;
  private readonly db: Sql;
  private isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
    log: Logger,
    private readonly mask: Mask = UNMASKED,
  ) {
    this.db = database.sql;
    this.health = new Health(now, log);
    this.committer = new Committer(database, this.health);
    this.tournaments = new TournamentReader(this.db, (query) => this.watched(query), mask);
  }

  /** Whether other servers are expected to write here too. */
  get isShared(): boolean {
    return this.database.kind === 'postgres';
  }

  async findRoom(code: string): Promise<RoomKey | null> {
    const query = this.db.selectFrom('rooms').select(['id', 'listed']).where('code', '=', code);
    const row = await this.watched(query.executeTakeFirst());
    return row ? { id: row.id, listed: row.listed === 1 } : null;
  }

  /** The token hashes of a room's players, and none if there is no such room. */
  async findPlayers(code: string): Promise<string[]> {
    const query = this.db
      .selectFrom('rooms')
      .innerJoin('seats', 'seats.room_id', 'rooms.id')
      .select('player')
      .where('code', '=', code);
    return (await this.watched(query.execute())).map((row) => row.player);
  }

  /** The code of the room where this request has already been given a seat. */
  async findRequest({ player, request }: Sitter): Promise<string | null> {
    if (request === null) return null;
    const query = this.db
      .selectFrom('requests')
      .innerJoin('rooms', 'rooms.id', 'requests.room_id')
      .select('code')
      .where('player', '=', player)
      .where('request', '=', request);
    return (await this.watched(query.executeTakeFirst()))?.code ?? null;
  }

  /** Makes a new request lead to a room where its player already sits. */
  async keepRequest(sitter: Sitter, roomId: number): Promise<void> {
    if ((await this.findRequest(sitter)) === null) await this.watched(bindRequest(this.db, roomId, sitter));
  }

  /** The code of the quick match that waits under these rules. */
  async findQueued(rulesKey: string): Promise<string | null> {
    const query = this.db.selectFrom('rooms').select('code').where('queue', '=', rulesKey);
    return (await this.watched(query.executeTakeFirst()))?.code ?? null;
  }

  /** Takes a room that cannot be played out of the quick-match queue. */
  async unqueue(code: string): Promise<void> {
    await this.watched(this.db.updateTable('rooms').set({ queue: null }).where('code', '=', code).execute());
  }

  async readLog(roomId: number, from: number): Promise<Tail> {
    const { events, secrets } = parseStored(await this.watched(selectStored(this.db, roomId, from)), from);
    return { events: maskEvents(events, this.mask), secrets };
  }

  /** The fleets that this player last revealed to the computer under these rules, newest first. */
  async readSeenFleets(player: string, rules: Rules): Promise<Fleet[]> {
    const rooms = await this.watched(selectRevealed(this.db, player, rules));
    const fleets = rooms.map(async ({ room_id, seat }) => {
      try {
        const { secrets } = await this.readLog(room_id, 0);
        return secrets.filter((secret) => secret.seat === seat).map((secret) => secret.ships);
      } catch (error) {
        if (error instanceof UnreadableRoom) return [];
        throw error;
      }
    });
    return (await Promise.all(fleets)).flat();
  }

  readSeats(roomId: number): Promise<Seated[]> {
    return this.watched(
      this.db.selectFrom('seats').select(['seat', 'player']).where('room_id', '=', roomId).execute(),
    );
  }

  /** Of these rooms, each given with its next `seq`, the ids of those whose log has gone further. */
  async findAhead(heads: readonly [id: number, next: number][]): Promise<number[]> {
    // The list goes in as one JSON value, so that there is one query whatever its length.
    const list = JSON.stringify(heads);
    const pairs = this.isShared
      ? sql`select (value ->> 0)::bigint as id, (value ->> 1)::integer as seq from json_array_elements(${list}::json)`
      : sql`select value ->> 0 as id, value ->> 1 as seq from json_each(${list})`;
    const query = sql<{ id: number }>`select heads.id from (${pairs}) as heads
      where exists (select 1 from log where log.room_id = heads.id and log.seq = heads.seq)
        or exists (select 1 from rooms where rooms.id = heads.id and rooms.folded > heads.seq)`;
    return (await this.watched(query.execute(this.db))).rows.map((row) => row.id);
  }

  async listLive(query: LiveQuery): Promise<ListedRoom[]> {
    return maskPlayers(await this.watched(listLive(this.db, query)), this.mask);
  }

  async listGames(query: HistoryQuery): Promise<GamesPage> {
    const page = await this.watched(listGames(this.db, query));
    return { ...page, games: maskPlayers(page.games, this.mask) };
  }

  /** A page of the unfinished rooms whose phase has not changed since `before`. */
  listStalled(before: number, afterId: number): Promise<{ id: number; code: string }[]> {
    const query = this.db
      .selectFrom('rooms')
      .select(['id', 'code'])
      .where(sql<boolean>`phase <> 'ended'`)
      .where('changed_at', '<=', before)
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(SWEEP_PAGE);
    return this.watched(query.execute());
  }

  /** Runs one of `JOBS`. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    return this.watched(runJob(this.database, name, input));
  }

  /** Whether the store answers. During an outage it tries a write, which ends the outage if it passes. */
  async probe(): Promise<boolean> {
    try {
      if (this.health.isUp) await this.db.selectFrom('pulse').select('at').execute();
      else {
        await this.db.updateTable('pulse').set({ at: this.now() }).execute();
        this.health.recover();
      }
    } catch (error) {
      this.health.fail(error);
    }
    return this.health.isUp;
  }

  async close(): Promise<void> {
    await this.committer.idle();
    this.isClosed = true;
    await this.db.destroy();
  }

  private async watched<Value>(query: Promise<Value>): Promise<Value> {
    try {
      return await query;
    } catch (error) {
      // A round that the stop has cut short is no outage.
      throw this.isClosed ? new StoreUnavailable('The store is closed') : this.health.fail(error);
    }
  }
}
