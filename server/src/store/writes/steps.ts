import type { TournamentEvent } from '@plouf/shared/tournament';
import type { Insertable, Updateable } from 'kysely';
import type { Row, Tables } from '../schema.ts';

type Table = keyof Tables;
type RevisedTable = 'tournaments' | 'groups' | 'days';

/** Each column must equal its value, or be among them. */
type Where<Name extends Table> = {
  [Column in keyof Row<Name>]?: Row<Name>[Column] | readonly Row<Name>[Column][];
};

export type Columns = Record<string, unknown>;

type RoomPart<Name extends Table> = Omit<Insertable<Tables[Name]>, 'room_id'>;

/** A write is a list of these: plain data, stored all or not at all. A step that loses to a rival undoes the others. */
export type Step =
  /** Comes first. Loses if the room has this `seq`, or is gone. */
  | ({ type: 'append' } & Tables['log'])
  /** Loses if the code or the place in the queue is taken. */
  | {
      type: 'open-room';
      room: Insertable<Tables['rooms']>;
      log: RoomPart<'log'>;
      seats: RoomPart<'seats'>[];
      names: RoomPart<'seat_names'>[];
    }
  /** Counts a game that has ended in its players' totals, and packs its log. */
  | { type: 'pack-room'; roomId: number; length: number }
  | { type: 'delete-rooms'; ids: number[] }
  /** Adds to the end of a tournament's log, wherever that is by now. */
  | { type: 'log'; code: string; events: TournamentEvent[] }
  /** Loses if `known` is given and is no longer the row's revision. */
  | { type: 'revise'; table: RevisedTable; code: string; known: number | null; set: Columns }
  /** Sums each member's points and skill again. */
  | { type: 'tally'; group: string }
  /** Has every server read these codes or places again. It comes last, so that all lock in the same order. */
  | { type: 'amend'; codes: string[]; at: number }
  | { type: 'insert'; table: Table; rows: object[]; isNeeded: boolean }
  | { type: 'update'; table: Table; where: Columns; set: Columns; isNeeded: boolean }
  | { type: 'delete'; table: Table; where: Columns };

/** Moves wait while a write has the database, so one that deletes or renames rooms takes only so many. */
export const ROOMS_AT_ONCE = 50;

export type Write = Step[];

/** Loses if a key is taken. */
export const insert = <Name extends Table>(table: Name, ...rows: Insertable<Tables[Name]>[]): Step => ({
  type: 'insert',
  table,
  rows,
  isNeeded: true,
});

export const insertIfNew = <Name extends Table>(table: Name, ...rows: Insertable<Tables[Name]>[]): Step => ({
  type: 'insert',
  table,
  rows,
  isNeeded: false,
});

export const update = <Name extends Table>(
  table: Name,
  where: Where<Name>,
  set: Updateable<Tables[Name]>,
): Step => ({ type: 'update', table, where, set, isNeeded: false });

/** Loses unless a row still matches. */
export const updateOrLose = <Name extends Table>(
  table: Name,
  where: Where<Name>,
  set: Updateable<Tables[Name]>,
): Step => ({ type: 'update', table, where, set, isNeeded: true });

export const remove = <Name extends Table>(table: Name, where: Where<Name>): Step => ({
  type: 'delete',
  table,
  where,
});

/** Without a `revision`, it is for a change that holds whatever else has happened. */
export const revise = <Name extends RevisedTable>(
  table: Name,
  { code, revision }: { code: string; revision?: number },
  set: Updateable<Tables[Name]> = {},
): Step => ({ type: 'revise', table, code, known: revision ?? null, set });

export const amend = (codes: string[], at: number): Step => ({ type: 'amend', codes, at });
