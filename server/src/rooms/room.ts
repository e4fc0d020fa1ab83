import { isComputer, SEATS, type GameEvent, type GameState, type Seat, type Secrets } from '@plouf/shared';
import type { StoredEvent } from '../store/reads/log.ts';
import type { Occupant } from '../store/reads/rooms.ts';

/** This server's copy of a room, which only `RoomHost` changes. It has no log: a snapshot reads that from the store. */
export type Room = {
  readonly code: string;
  readonly id: number;
  listed: boolean;
  game: GameState;
  secrets: Secrets;
  /** The people, by seat. */
  seats: Occupant[];
};

export const seatOf = ({ seats }: Room, player: string | null): Seat | null =>
  player === null ? null : seats[0]?.player === player ? 0 : seats[1]?.player === player ? 1 : null;

export const hasLostPlayer = ({ seats }: Room): boolean => seats.some(({ player }) => player === null);

/** Events as they are stored: without what people have typed. */
export const withoutNames = (events: readonly GameEvent[], game: GameState): StoredEvent[] =>
  events.map((event) => {
    if (event.type === 'joined' && !isComputer(game, event.seat)) return { ...event, name: null };
    return event.type === 'rematch' ? { ...event, name: undefined } : event;
  });

/** Events as they are told: with the names that their seats now have. */
export const withNames = (events: readonly StoredEvent[], seats: readonly Occupant[]): GameEvent[] =>
  events.map((event) => {
    if (event.type === 'joined') return { ...event, name: event.name ?? seats[event.seat]?.name ?? '' };
    const name = event.type === 'rematch' && seats[event.seat]?.rematch_name;
    return name ? { ...event, name } : event;
  });

/** The same for a game that has already taken its events in. */
export function renamed(game: GameState, seats: readonly Occupant[]): GameState {
  const [players, rematchNames] = [[...game.players], [...game.rematchNames]] as [
    GameState['players'],
    GameState['rematchNames'],
  ];
  for (const seat of SEATS) {
    const [player, occupant] = [players[seat], seats[seat]];
    if (!player || !occupant) continue;
    players[seat] = { ...player, name: occupant.name };
    rematchNames[seat] = occupant.rematch_name;
  }
  return { ...game, players, rematchNames };
}
