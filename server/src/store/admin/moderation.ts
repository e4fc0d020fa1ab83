import { setTimeout as delay } from 'node:timers/promises';
import { isComputer, SEATS, type EventOf } from '@plouf/shared';
import { entryById } from '@plouf/shared/tournament';
import { amend } from '../amendments.ts';
import { deleteRooms, ROOMS_AT_ONCE } from '../deletion.ts';
import { lockRoom } from '../ending.ts';
import { renameSeats, type NewNames } from '../renaming.ts';
import type { Sql } from '../schema.ts';
import { deleteTournamentPart, renameEntrants, type TournamentName } from '../tournaments/erasure.ts';
import { recordResult } from '../tournaments/writer.ts';

/** Between two transactions, so that a server on the same SQLite file gets its turn. */
const PAUSE_MS = 20;

const findRoom = (db: Sql, code: string) =>
  db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
const findTournament = (db: Sql, code: string) =>
  db.selectFrom('tournaments').select(['id', 'code']).where('code', '=', code).executeTakeFirst();

/** Renames a lane's entrants, and then their seats, to the same names. */
async function hideLane(
  pool: Sql,
  { id, code }: TournamentName,
  lane: string,
  drawName: () => string,
  now: number,
): Promise<void> {
  const renaming = { nameFor: drawName, dropsTitle: true };
  const state = await pool
    .transaction()
    .execute((db) => renameEntrants(db, { tournamentId: id, lane }, { at: now, type: 'renamed' }, renaming));
  for (let start = 0; start < state.matches.length; start += ROOMS_AT_ONCE) {
    const matches = state.matches.slice(start, start + ROOMS_AT_ONCE);
    await pool.transaction().execute(async (db) => {
      for (const match of matches) {
        const room = await findRoom(db, match.room);
        const [host, guest] = match.entrants.map((entrant) => entryById(state, entrant)?.name);
        if (room) await renameSeats(db, room.id, { 0: host, 1: guest });
      }
      await amend(db, [code, ...matches.map((match) => match.room)], { now });
    });
    await delay(PAUSE_MS);
  }
}

/** Takes a room off the lists, or a title off a tournament, and replaces every name in it. False if the code is unknown. */
export async function hide(pool: Sql, code: string, drawName: () => string, now: number): Promise<boolean> {
  const [room, tournament] = [await findRoom(pool, code), await findTournament(pool, code)];
  if (!room && !tournament) return false;
  if (tournament) {
    const lanes = pool.selectFrom('tournament_log').select('lane').distinct();
    for (const { lane } of await lanes.where('tournament_id', '=', tournament.id).execute())
      await hideLane(pool, tournament, lane, drawName, now);
  }
  await pool.transaction().execute(async (db) => {
    if (room) {
      const names: NewNames = {};
      for (const seat of SEATS) if (!isComputer(room, seat)) names[seat] = drawName();
      await renameSeats(db, room.id, names);
      await db.updateTable('rooms').set({ listed: 0, queue: null }).where('id', '=', room.id).execute();
    }
    await amend(db, [code], { now, erases: true });
  });
  return true;
}

/** Deletes a room, or a tournament with its rooms. False if the code is unknown. */
export async function remove(pool: Sql, code: string, now: number): Promise<boolean> {
  const [room, tournament] = [await findRoom(pool, code), await findTournament(pool, code)];
  if (!room && !tournament) return false;
  while (tournament && (await deleteTournamentPart(pool, tournament, now))) await delay(PAUSE_MS);
  await pool.transaction().execute(async (db) => {
    if (room && (await lockRoom(db, room.id))?.folded === 0 && room.tournament !== null) {
      // Its entrants would otherwise wait for its end for ever.
      const ending: EventOf<'ended'> = {
        seq: 0,
        at: now,
        type: 'ended',
        winner: null,
        reason: 'abandoned',
        shots: [0, 0],
        fleets: [null, null],
      };
      await recordResult(db, room.tournament, room, [ending]);
    }
    if (room) await deleteRooms(db, [room]);
    await amend(db, [code], { now, erases: true });
  });
  return true;
}
