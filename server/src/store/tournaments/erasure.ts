import {
  freeName,
  replay,
  UNSTARTED_CLOSES_AFTER_MS,
  type Entry,
  type TournamentEvent,
  type TournamentState,
} from '@plouf/shared/tournament';
import { sql } from 'kysely';
import { amend } from '../amendments.ts';
import type { Lane } from '../batch.ts';
import { deleteSome, type Expiry } from '../deletion.ts';
import type { Forgetting } from '../forgetting.ts';
import { TOURNAMENT_TABLES, type Connection, type Sql } from '../schema.ts';
import { appendFact, SHARED_LANE } from './writer.ts';

const LANES_AT_ONCE = 200;

export type TournamentName = { id: number; code: string };

/** `nameFor` gives nothing for an entrant who keeps their name. */
type Renaming = { nameFor: (entry: Entry) => string | undefined; dropsTitle: boolean };

/**
 * Replaces names where they stand in a lane, and gives the tournament with them. `fact` goes in first: it takes the
 * lane's next key, so that no command decided on the old names is stored, and it has every copy read again.
 */
export async function renameEntrants(
  db: Sql,
  lane: Lane,
  fact: TournamentEvent,
  { nameFor, dropsTitle }: Renaming,
): Promise<TournamentState> {
  await appendFact(db, lane, fact);
  const rows = await db
    .selectFrom('tournament_log')
    .select(['lane', 'seq', 'event'])
    .where('tournament_id', '=', lane.tournamentId)
    .where('lane', 'in', [SHARED_LANE, lane.lane])
    .orderBy('seq')
    .execute();
  const logged = rows.map((row) => ({ ...row, event: JSON.parse(row.event) as TournamentEvent }));
  let state = replay(logged.map((row) => row.event));
  for (const { event, ...key } of logged) {
    if (event.type === 'created' && dropsTitle) event.setup.title = '';
    else if (event.type === 'entered') {
      const entry = state.entries.find(({ player }) => player === event.player);
      const wanted = entry && nameFor(entry);
      if (wanted === undefined) continue;
      const name = (event.name = freeName(state, wanted));
      state = { ...state, entries: state.entries.map((each) => (each === entry ? { ...each, name } : each)) };
    } else continue;
    await db
      .updateTable('tournament_log')
      .set({ event: JSON.stringify(event) })
      .where((row) => row.and({ ...key, tournament_id: lane.tournamentId }))
      .execute();
  }
  if (dropsTitle)
    await db.updateTable('tournaments').set({ title: '' }).where('id', '=', lane.tournamentId).execute();
  return state;
}

/**
 * Parts a player from one of their tournaments, and says whether there was one. The log keeps their token's hash, to
 * refuse it. A title goes with its host, whom it often names.
 */
export function forgetTournament(
  { sql: pool }: Connection,
  { player, name, now }: Forgetting,
): Promise<boolean> {
  return pool.transaction().execute(async (db) => {
    const tournament = await db
      .selectFrom('members')
      .innerJoin('tournaments', 'id', 'tournament_id')
      .select(['id', 'code', 'host', 'day'])
      .where('player', '=', player)
      .limit(1)
      .executeTakeFirst();
    if (!tournament) return false;
    const { id, code, host, day } = tournament;
    await renameEntrants(
      db,
      { tournamentId: id, lane: day === null ? SHARED_LANE : player },
      { at: now, type: 'forgotten', player },
      { nameFor: (entry) => (entry.player === player ? name : undefined), dropsTitle: host === player },
    );
    if (host === player)
      await db.updateTable('tournaments').set({ host: null, request: null }).where('id', '=', id).execute();
    await db.deleteFrom('members').where('player', '=', player).where('tournament_id', '=', id).execute();
    await amend(db, [code], { now, erases: true });
    return true;
  });
}

/** Deletes a few of a tournament's rooms, or else of its lanes, or else the tournament. Says whether any of it is left. */
export async function deleteTournamentPart(
  pool: Sql,
  { id, code }: TournamentName,
  now: number,
): Promise<boolean> {
  if ((await deleteSome(pool, pool.selectFrom('rooms').where('tournament', '=', code), now)) > 0) return true;
  return pool.transaction().execute(async (db) => {
    const own = await db
      .selectFrom('tournament_log')
      .select('lane')
      .distinct()
      .where('tournament_id', '=', id)
      .where('lane', '>', SHARED_LANE)
      .limit(LANES_AT_ONCE)
      .execute();
    const lanes = own.map((row) => row.lane);
    if (lanes.length > 0) {
      await db
        .deleteFrom('tournament_log')
        .where('tournament_id', '=', id)
        .where('lane', 'in', lanes)
        .execute();
      await db.deleteFrom('members').where('tournament_id', '=', id).where('player', 'in', lanes).execute();
      return true;
    }
    for (const table of TOURNAMENT_TABLES)
      await db.deleteFrom(table).where('tournament_id', '=', id).execute();
    const { numDeletedRows } = await db.deleteFrom('tournaments').where('id', '=', id).executeTakeFirst();
    // One more pass takes any room that was dealt meanwhile.
    return numDeletedRows > 0n;
  });
}

/** Deletes a part of a tournament that closed before `before`, and gives 0 once there is none. */
export async function deleteClosed({ sql: db }: Connection, { before, now }: Expiry): Promise<number> {
  const closed = await db
    .selectFrom('tournaments')
    .select(['id', 'code'])
    .where(sql`coalesce(ends_at, created_at + ${sql.lit(UNSTARTED_CLOSES_AFTER_MS)})`, '<', before)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!closed) return 0;
  await deleteTournamentPart(db, closed, now);
  return 1;
}
