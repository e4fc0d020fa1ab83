import type { GameEvent } from '@plouf/shared';
import { phaseOf, resultOf, sunkIn, type TournamentEvent } from '@plouf/shared/tournament';
import { sql } from 'kysely';
import type { Lane, TournamentChangeEntry, TournamentEntry } from '../batch.ts';
import { deleteRoomRows } from '../deletion.ts';
import { openRoom } from '../opening.ts';
import type { Sql } from '../schema.ts';

export const SHARED_LANE = '';

const rowsOf = (db: Sql, { tournamentId, lane }: Lane) =>
  db.selectFrom('tournament_log').where('tournament_id', '=', tournamentId).where('lane', '=', lane);

/** Takes the keys from `seq` on. Nobody can have a later key without having the first. */
async function insertEvents(
  db: Sql,
  { tournamentId, lane }: Lane,
  seq: number,
  events: readonly TournamentEvent[],
  fleets: string | null = null,
): Promise<boolean> {
  for (const [index, event] of events.entries()) {
    const row = {
      tournament_id: tournamentId,
      lane,
      seq: seq + index,
      type: event.type,
      event: JSON.stringify(event),
    };
    const insert = db.insertInto('tournament_log').values({ ...row, fleets: index === 0 ? fleets : null });
    const { numInsertedOrUpdatedRows } = await insert.onConflict((on) => on.doNothing()).executeTakeFirst();
    if (numInsertedOrUpdatedRows !== 1n) return false;
  }
  return true;
}

/** Keeps the rows beside the log in step with it. */
async function project(db: Sql, tournamentId: number, events: readonly TournamentEvent[]): Promise<void> {
  const addMember = (player: string, entered: 0 | 1): Promise<unknown> =>
    db
      .insertInto('members')
      .values({ player, tournament_id: tournamentId, entered })
      .onConflict((on) => on.columns(['player', 'tournament_id']).doUpdateSet({ entered }))
      .execute();
  const endAt = (ends_at: number): Promise<unknown> =>
    db.updateTable('tournaments').set({ ends_at }).where('id', '=', tournamentId).execute();
  for (const event of events) {
    if (event.type === 'created' && event.setup.host !== null) await addMember(event.setup.host, 0);
    if (event.type === 'entered') await addMember(event.player, 1);
    if (event.type === 'started') await endAt(event.endsAt);
    if (event.type === 'ended') await endAt(event.at);
  }
}

/** Loses if the code, the host's request or the day is taken. */
export async function insertTournament(
  db: Sql,
  { tournament, events, fleets }: TournamentEntry,
): Promise<boolean> {
  if (await db.selectFrom('rooms').select('id').where('code', '=', tournament.code).executeTakeFirst())
    return false;
  const insert = db.insertInto('tournaments').values(tournament);
  const row = await insert
    .onConflict((on) => on.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) return false;
  await insertEvents(db, { tournamentId: row.id, lane: SHARED_LANE }, 0, events, fleets);
  await project(db, row.id, events);
  return true;
}

/**
 * The `seq` that a command decided before `seq` now takes, or null if it must be decided again. Results undo no
 * decision, so they are let through: otherwise a class that keeps finishing games would starve every command.
 */
async function seqAfterResults(db: Sql, entry: TournamentChangeEntry): Promise<number | null> {
  const ahead = await rowsOf(db, entry).select('type').where('seq', '>=', entry.seq).execute();
  return ahead.every(({ type }) => type === 'finished') ? entry.seq + ahead.length : null;
}

/** Stores a command's events with the rooms that they open, or else leaves nothing behind. */
export async function changeTournament(db: Sql, entry: TournamentChangeEntry): Promise<boolean> {
  const { tournamentId, lane, events, rooms } = entry;
  let seq: number | null;
  do {
    seq = await seqAfterResults(db, entry);
    if (seq === null) return false;
  } while (!(await insertEvents(db, entry, seq, events)));

  const opened: number[] = [];
  for (const room of rooms) {
    const id = await openRoom(db, room);
    if (id === null) break;
    opened.push(id);
  }
  if (opened.length === rooms.length) {
    await project(db, tournamentId, events);
    return true;
  }
  if (opened.length > 0) await deleteRoomRows(db, opened);
  const taken = db
    .deleteFrom('tournament_log')
    .where('tournament_id', '=', tournamentId)
    .where('lane', '=', lane);
  await taken.where('seq', '>=', seq).execute();
  return false;
}

/** Adds an event that needs no decision to the end of a lane. */
export async function appendFact(db: Sql, lane: Lane, event: TournamentEvent): Promise<void> {
  for (;;) {
    const last = await rowsOf(db, lane).select('seq').orderBy('seq', 'desc').limit(1).executeTakeFirst();
    if (!last || (await insertEvents(db, lane, last.seq + 1, [event]))) return;
  }
}

/** Tells a tournament that one of its games has ended, in the transaction that ends it. */
export async function recordResult(
  db: Sql,
  code: string,
  room: { id: number; code: string },
  events: readonly GameEvent[],
): Promise<void> {
  const tournament = await db
    .selectFrom('tournaments')
    .selectAll()
    .where('code', '=', code)
    .executeTakeFirst();
  const [result, at = 0] = [resultOf(events), events.at(-1)?.at];
  if (!tournament || !result) return;
  const { id, day } = tournament;
  const finished = { at, type: 'finished', room: room.code, result } as const;
  if (day === null) return appendFact(db, { tournamentId: id, lane: SHARED_LANE }, finished);

  const { player } = await db
    .selectFrom('seats')
    .select('player')
    .where('room_id', '=', room.id)
    .executeTakeFirstOrThrow();
  await appendFact(db, { tournamentId: id, lane: player }, finished);
  const counts = phaseOf({ endsAt: tournament.ends_at, createdAt: tournament.created_at }, at) !== 'closed';
  const shots = sunkIn({ result, counts });
  if (shots === null) return;
  await db
    .updateTable('members')
    .set({ sunk_day: day })
    .where('player', '=', player)
    .where('tournament_id', '=', id)
    .execute();
  await db
    .insertInto('spreads')
    .values({ tournament_id: id, shots, players: 1 })
    .onConflict((on) =>
      on.columns(['tournament_id', 'shots']).doUpdateSet({ players: sql`spreads.players + 1` }),
    )
    .execute();
}
