import type { EndReason, Level, Mode, Phase, Seat, TournamentFormat } from '@plouf/shared';
import type { TournamentEvent } from '@plouf/shared/tournament';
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
  /** The seats that a program holds: 1 for seat 0, plus 2 for seat 1. */
  bots: number;
  /** The code of its tournament. */
  tournament: string | null;
  /** How many events its row of `records` holds. No row of the log may come before this `seq`. */
  folded: Generated<number>;
};

export type SeatRow = {
  room_id: number;
  seat: Seat;
  /** The hash of the token. */
  player: string;
  /** Null until the game ends. */
  ended_at: number | null;
  /** The rules' key, once this seat has revealed a fleet to the computer. */
  revealed_under: string | null;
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
  fleet: string | null;
};

/** A finished game's rows of the log, folded into one. */
export type RecordRow = {
  room_id: number;
  /** Brotli of the JSON `{ events, secrets }`. */
  packed: Uint8Array;
};

/** A player's games that had a winner, in one mode under one set of rules. It can be worked out again from `rooms`. */
export type TotalRow = {
  player: string;
  mode: Mode;
  rules_key: string;
  played: number;
  wins: number;
  /** How many were won by sinking the fleet, in how many shots in all, and in how few at best. */
  sunk: number;
  shots: number;
  best: number | null;
  /** The shots of the latest of them, newest first, as three digits each. */
  recent: string;
  /** Where `best` was first reached; without one, any of the games. */
  room_id: number;
};

/** A player's games that had a winner, against one level of the computer. */
export type LevelTotalRow = { player: string; level: Level; played: number; wins: number };

/** What lists and seals need to know of a tournament. Only `request` cannot be worked out again from its log. */
export type TournamentRow = {
  id: Generated<number>;
  code: string;
  format: TournamentFormat;
  title: string;
  /** The hashes of the host's token, and of the `id` that they asked with. */
  host: string | null;
  request: string | null;
  /** The daily board's date. It is unique, so that every server plays the same board. */
  day: string | null;
  challenge: 0 | 1;
  created_at: number;
  ends_at: number | null;
};

/** One event of a tournament. As for a room, the key is the lock. */
export type TournamentLogRow = {
  tournament_id: number;
  /**
   * Empty for the log that all share. On the daily board each entrant carries that log on in a lane of their own,
   * named by their token's hash, so that nobody reads or waits for anyone else's events.
   */
  lane: string;
  seq: number;
  type: TournamentEvent['type'];
  /** JSON. */
  event: string;
  /** JSON, beside the first event: a race's fleets with their salts. */
  fleets: string | null;
};

/** A player who hosts a tournament, or has entered it. */
export type MemberRow = {
  player: string;
  tournament_id: number;
  entered: 0 | 1;
  /** The daily board's date, once they have sunk it. */
  sunk_day: string | null;
};

/** How many players sank a daily board in one number of shots. */
export type SpreadRow = { tournament_id: number; shots: number; players: number };

/** A room or a tournament that was renamed or deleted, of which servers must drop their copy. */
export type AmendmentRow = { revision: number; code: string; at: number };

/** The table has one row. */
export type PulseRow = {
  /** Written to find out whether the store takes writes. */
  at: number;
  /** That of the last amendment. Its row's lock makes amendments commit in order. */
  revision: number;
  /** Whether a name has been erased since the SQLite file was last rewritten. */
  erased: 0 | 1;
};

export type Tables = {
  rooms: RoomRow;
  seats: SeatRow;
  requests: RequestRow;
  log: LogRow;
  records: RecordRow;
  totals: TotalRow;
  level_totals: LevelTotalRow;
  tournaments: TournamentRow;
  tournament_log: TournamentLogRow;
  members: MemberRow;
  spreads: SpreadRow;
  amendments: AmendmentRow;
  pulse: PulseRow;
};

/** The tables whose rows belong to a room, and go where it goes. */
export const ROOM_TABLES = ['seats', 'requests', 'log', 'records'] as const;

/** Likewise for a tournament. Its rooms name it by its code. */
export const TOURNAMENT_TABLES = ['tournament_log', 'members', 'spreads'] as const;

export type Sql = Kysely<Tables>;

export type Connection = { kind: 'sqlite' | 'postgres'; sql: Sql };
