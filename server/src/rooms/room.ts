import type { Game, Seat, Secrets } from '@plouf/shared';
import type { RoomKey } from '../store/store.ts';

/**
 * This server's copy of a room. It never holds anything that is not stored, and may lag behind the store.
 * Only `RoomCache` changes it.
 */
export type Room = {
  readonly code: string;
  /** Null until the room is found in the store. */
  readonly key: RoomKey | null;
  /** After a move, its `events` only count the log: see `RoomCache.restoreLog`. */
  readonly game: Game;
  readonly secrets: Secrets;
  /** The token hashes, by seat. */
  readonly players: readonly [string | null, string | null];
};

export const seatOf = ({ players }: Room, player: string): Seat | null =>
  players[0] === player ? 0 : players[1] === player ? 1 : null;
