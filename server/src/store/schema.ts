import type { EndReason, Level, Mode, Phase, Seat } from '@plouf/shared';
import type { Generated, Kysely } from 'kysely';

/** What lists and history need to know of a game. It can be worked out again from the log. */
export type RoomRow = {
  id: Generated<number>;
  code: string;
  mode: Mode;
  /** JSON. */
  rules: string;
  rules_key: string;
  preset: string | null;
  level: Level | null;
  listed: 0 | 1;
  /** The rules' key while a quick match waits here. It is unique, so that strangers meet in one room. */
  queue: string | null;
  /** JSON: the names, by seat. */
  players: string;
  phase: Phase;
  started: 0 | 1;
  winner: Seat | null;
  reason: EndReason | null;
  shots_0: number;
  shots_1: number;
  created_at: number;
  /** When the phase last changed. */
  changed_at: number;
};

export type SeatRow = {
  room_id: number;
  seat: Seat;
  /** The hash of the token. */
  player: string;
};

/** An `id` that a player has asked with, and the room that it gave. Several may lead to one room. */
export type RequestRow = {
  player: string;
  /** The hash of the `id`. */
  request: string;
  room_id: number;
};

/** One accepted command. Its key is the lock: only one writer can have a room's `seq`. */
export type LogRow = {
  room_id: number;
  seq: number;
  /** JSON. */
  events: string;
  /** JSON: the fleet that the command placed. */
  secret: string | null;
};

export type Tables = {
  rooms: RoomRow;
  seats: SeatRow;
  requests: RequestRow;
  log: LogRow;
  /** One row, written to find out whether a failed store takes writes again. */
  pulse: { at: number };
};

/** The tables whose rows belong to a room, and go where it goes. */
export const ROOM_TABLES = ['seats', 'requests', 'log'] as const;

export type Sql = Kysely<Tables>;

export type Database = {
  kind: 'sqlite' | 'postgres';
  sql: Sql;
  /** Whether a failed transaction was surely undone, and may well pass a moment later. */
  isContention: (error: unknown) => boolean;
};
