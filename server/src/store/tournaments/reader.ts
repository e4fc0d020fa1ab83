import type { Revealed, TournamentSummary } from '@plouf/shared';
import { phaseOf, type TournamentEvent } from '@plouf/shared/tournament';
import { sql } from 'kysely';
import type { Lane } from '../batch.ts';
import { maskEvents, type Mask } from '../masking.ts';
import type { Sql } from '../schema.ts';
import { SHARED_LANE } from './writer.ts';

const LATEST_LISTED = 20;

export type TournamentHeader = Pick<
  TournamentSummary,
  'code' | 'format' | 'title' | 'endsAt' | 'createdAt'
> & {
  id: number;
  day: string | null;
  challenge: 0 | 1;
};

/** How far a tournament has come: its shared log's length, and how many have sunk it if it is a daily board. */
export type TournamentHead = { id: number; length: number; sunk: number };

const HEADER = [
  'id',
  'code',
  'format',
  'title',
  'day',
  'challenge',
  'ends_at as endsAt',
  'created_at as createdAt',
] as const;

/** What the server reads of tournaments. It writes them through the committer, as it does rooms. */
export class TournamentReader {
  constructor(
    private readonly db: Sql,
    private readonly watched: <Value>(query: Promise<Value>) => Promise<Value>,
    private readonly mask: Mask,
  ) {}

  async find(
    by: { code: string } | { day: string } | { host: string; request: string },
  ): Promise<TournamentHeader | undefined> {
    const query = this.db.selectFrom('tournaments').select(HEADER);
    const header = await this.watched(query.where((row) => row.and(by)).executeTakeFirst());
    return header && { ...header, title: this.mask.title(header.title) };
  }

  /** What a code leads to, in one query whether it is right or wrong. */
  async standing(code: string, player: string | null): Promise<'own' | 'other' | null> {
    const query = this.db
      .selectFrom('tournaments')
      .leftJoin('members', (join) => join.onRef('tournament_id', '=', 'id').on('player', '=', player ?? ''))
      .select('player')
      .where('code', '=', code);
    const row = await this.watched(query.executeTakeFirst());
    return row ? (row.player === null ? 'other' : 'own') : null;
  }

  async readEvents({ tournamentId, lane }: Lane, from: number): Promise<TournamentEvent[]> {
    const query = this.logOf(tournamentId, lane).select('event').where('seq', '>=', from).orderBy('seq');
    const events = (await this.watched(query.execute())).map(
      ({ event }) => JSON.parse(event) as TournamentEvent,
    );
    if (events[0]?.type === 'created') events[0].setup.title = this.mask.title(events[0].setup.title);
    return maskEvents(events, this.mask);
  }

  async readFleets(tournamentId: number): Promise<Revealed[]> {
    const query = this.logOf(tournamentId, SHARED_LANE).select('fleets').where('seq', '=', 0);
    const row = await this.watched(query.executeTakeFirst());
    try {
      return JSON.parse(row?.fleets ?? '[]') as Revealed[];
    } catch {
      // The parser's own message would quote a fleet.
      throw new Error('The fleets of a race are damaged');
    }
  }

  async readSpread(tournamentId: number): Promise<Record<number, number>> {
    const query = this.db
      .selectFrom('spreads')
      .select(['shots', 'players'])
      .where('tournament_id', '=', tournamentId);
    return Object.fromEntries(
      (await this.watched(query.execute())).map(({ shots, players }) => [shots, players]),
    );
  }

  /** One query for any number of tournaments. One that was deleted is left out. */
  readHeads(ids: readonly number[]): Promise<TournamentHead[]> {
    const query = this.db
      .selectFrom('tournaments')
      .select([
        'id',
        sql<number>`(select max(seq) + 1 from tournament_log where tournament_id = id and lane = '')`.as(
          'length',
        ),
        sql<number>`(select coalesce(sum(players), 0) from spreads where tournament_id = id)`.as('sunk'),
      ])
      .where(
        'id',
        'in',
        ids.map((id) => sql.lit(id)),
      );
    return this.watched(query.execute());
  }

  /** The dates of the daily boards that this player has sunk. */
  async readSunkDays(player: string): Promise<string[]> {
    const query = this.db.selectFrom('members').select('sunk_day').where('player', '=', player);
    const rows = await this.watched(query.where('sunk_day', 'is not', null).execute());
    return rows.flatMap((row) => row.sunk_day ?? []);
  }

  /** The latest that this player hosts or has entered. Daily boards would soon crowd out the rest. */
  async listOf(player: string, now: number): Promise<TournamentSummary[]> {
    const query = this.db
      .selectFrom('members')
      .innerJoin('tournaments', 'id', 'tournament_id')
      .select([...HEADER, 'host', 'entered'])
      .where('player', '=', player)
      .where('day', 'is', null)
      .orderBy('tournament_id', 'desc')
      .limit(LATEST_LISTED);
    return (await this.watched(query.execute())).map(({ id, day, host, entered, challenge, ...header }) => ({
      ...header,
      title: this.mask.title(header.title),
      phase: phaseOf(header, now),
      host: host === player,
      entered: entered === 1,
      ...(challenge === 1 && { challenge: true }),
    }));
  }

  private logOf(tournamentId: number, lane: string) {
    return this.db
      .selectFrom('tournament_log')
      .where('tournament_id', '=', tournamentId)
      .where('lane', '=', lane);
  }
}
