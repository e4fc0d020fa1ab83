// Deleting goes in small steps, between which moves are stored as usual. One that is cut short can be done again.
import { setTimeout as delay } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import { findTournament } from '../store/reads/tournaments.ts';
import type { Tables } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { amend, remove, revise, ROOMS_AT_ONCE, type Write } from '../store/writes/steps.ts';

type Rooms = SelectQueryBuilder<Tables, 'rooms', object>;

/** Between two transactions, so that a server on the same SQLite file gets its turn. */
const PAUSE_MS = 5;

export async function deleteRooms(store: Store, select: (rooms: Rooms) => Rooms, now: number): Promise<void> {
  for (; ; await delay(PAUSE_MS)) {
    const rooms = await store.read((db) =>
      select(db.selectFrom('rooms')).select(['id', 'code']).limit(ROOMS_AT_ONCE).execute(),
    );
    if (rooms.length === 0) return;
    await store.write([
      { type: 'delete-rooms', ids: rooms.map(({ id }) => id) },
      amend(
        rooms.map(({ code }) => code),
        now,
      ),
    ]);
  }
}

/** Deletes a code with its rooms and `rows`. The second pass takes any room that was dealt meanwhile. */
async function deleteCode(store: Store, code: string, rows: Write, now: number): Promise<void> {
  const itsRooms = (rooms: Rooms): Rooms => rooms.where('tournament', '=', code);
  await deleteRooms(store, itsRooms, now);
  const kin = (['codes', 'requests', 'barred'] as const).map((table) => remove(table, { code }));
  await store.write([...rows, ...kin, remove('places', { owner: code }), amend([code], now)]);
  await deleteRooms(store, itsRooms, now);
}

/** A round takes its points with it. */
export async function deleteTournament(store: Store, code: string, now: number): Promise<void> {
  const group = (await store.read(findTournament, code))?.group_code;
  const rows = (['tournaments', 'tournament_log', 'entrants'] as const).map((table) =>
    remove(table, { code }),
  );
  await deleteCode(
    store,
    code,
    group ? [...rows, revise('groups', { code: group }), { type: 'tally', group }] : rows,
    now,
  );
}

/** Its entries stay, for their players' streaks, unless `also` deletes them. */
export const deleteDay = (store: Store, code: string, now: number, also: Write = []): Promise<void> =>
  deleteCode(store, code, [remove('days', { code }), ...also], now);

export async function deleteGroup(store: Store, code: string, now: number): Promise<void> {
  // With no host, it gets no new round meanwhile.
  await store.write([revise('groups', { code }, { host: null })]);
  const rounds = await store.read((db) =>
    db.selectFrom('tournaments').select('code').where('group_code', '=', code).execute(),
  );
  for (const round of rounds) await deleteTournament(store, round.code, now);
  await deleteCode(store, code, [remove('groups', { code })], now);
}
