import { GROUP_LIMITS, type ClosedRound, type GroupSummary } from '@plouf/shared';
import { sql } from 'kysely';
import type { Row, Sql } from '../schema.ts';
import { selectTournaments, type TournamentRow } from './tournaments.ts';

export const findGroup = (db: Sql, code: string): Promise<Row<'groups'> | undefined> =>
  db.selectFrom('groups').selectAll().where('code', '=', code).executeTakeFirst();

/** The code of the group in which this pass takes a place. */
export const findPass = async (db: Sql, pass: string): Promise<string | undefined> =>
  (await db.selectFrom('places').select('owner').where('pass', '=', pass).executeTakeFirst())?.owner;

/** The places that this player holds in any group. */
export const selectMemberships = (db: Sql, player: string) =>
  db.selectFrom('places').selectAll().where('player', '=', player).where('pass', 'is not', null);

const selectRounds = (db: Sql, group: string) =>
  selectTournaments(db).where('group_code', '=', group).orderBy('id', 'desc');

export const listRounds = (db: Sql, group: string): Promise<TournamentRow[]> =>
  selectRounds(db, group).limit(GROUP_LIMITS.listedRounds).execute();

export async function countRounds(db: Sql, group: string): Promise<number> {
  const count = db.selectFrom('tournaments').select((rounds) => rounds.fn.countAll<number>().as('rounds'));
  return (await count.where('group_code', '=', group).executeTakeFirstOrThrow()).rounds;
}

/** A place's entries in the rounds that have not closed. */
export const listOpenEntries = (db: Sql, place: string): Promise<{ code: string; entrant: number }[]> =>
  db
    .selectFrom('entrants')
    .innerJoin('tournaments', 'tournaments.code', 'entrants.code')
    .select(['entrants.code', 'entrant'])
    .where('place', '=', place)
    .where('closed_at', 'is', null)
    .execute();

/** The latest closed rounds, oldest first. Each is a query of its own, so that no answer is large. */
export async function readClosedRounds(db: Sql, group: string, limit: number): Promise<ClosedRound[]> {
  const rounds: ClosedRound[] = [];
  const rows = await selectRounds(db, group).where('closed_at', 'is not', null).limit(limit).execute();
  for (const { code, title, format, closed_at } of rows.reverse()) {
    const results = await db
      .selectFrom('entrants')
      .innerJoin('places', 'key', 'place')
      .select(['number as member', 'entrant', 'entrants.points', 'entrants.skill'])
      .where('code', '=', code)
      .where('places.removed', '=', 0)
      .where('entrants.points', 'is not', null)
      .$narrowType<{ points: number }>()
      .execute();
    rounds.push({ code, title, format, closedAt: closed_at ?? 0, results });
  }
  return rounds;
}

export async function listGroups(db: Sql, player: string, limit: number): Promise<GroupSummary[]> {
  const joined = sql<boolean>`code in (select owner from places where player = ${player})`;
  const rows = await db
    .selectFrom('groups')
    .select(['code', 'title', 'host', joined.as('member')])
    .where((row) => row('host', '=', player).or(joined))
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ code, title, host, member }) => ({
    code,
    title,
    host: host === player,
    member: Boolean(member),
  }));
}
