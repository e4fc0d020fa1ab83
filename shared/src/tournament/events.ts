import type { EndReason, GameEvent } from '../game/events.ts';
import type { Seat } from '../game/types.ts';
import type { TournamentSetup } from './setup.ts';

/** What a tournament needs to know of how one of its games ended. */
export type GameResult = {
  winner: Seat | null;
  reason: EndReason;
  shots: [number, number];
  /** Who cancelled, or who claimed a no-show. */
  by: Seat | null;
  placed: [boolean, boolean];
  /** Who had the first shot, if the battle began. */
  first: Seat | null;
};

/** Unlike a game's, this log stays on the server: it names players by their tokens' hashes, and sealed rooms. */
export type TournamentEventBody =
  | { type: 'created'; setup: TournamentSetup }
  | { type: 'entered'; player: string; name: string; bot?: true }
  | { type: 'started'; endsAt: number }
  /** The host closed it early. */
  | { type: 'ended' }
  | { type: 'removed'; entrant: number }
  /** The player asked to be forgotten. What they scored stands, under another name. */
  | { type: 'forgotten'; player: string }
  /** Names in the earlier events were replaced where they stand, so a copy of the log must be read again. */
  | { type: 'renamed' }
  /** A room was opened for these entrants, given by seat. In a race, `board` counts from 0. */
  | { type: 'dealt'; room: string; entrants: number[]; board?: number }
  | { type: 'finished'; room: string; result: GameResult };

export type TournamentEvent = { at: number } & TournamentEventBody;
export type TournamentEventOf<Type extends TournamentEvent['type']> = Extract<
  TournamentEvent,
  { type: Type }
>;

/** The result of the game with this log, or null if it goes on. */
export function resultOf(events: readonly GameEvent[]): GameResult | null {
  const ending = events.find((event) => event.type === 'ended');
  if (!ending) return null;
  const { winner, reason, shots, by = null, fleets } = ending;
  const first = events.find((event) => event.type === 'started')?.turn ?? null;
  return { winner, reason, shots, by, placed: [fleets[0] !== null, fleets[1] !== null], first };
}
