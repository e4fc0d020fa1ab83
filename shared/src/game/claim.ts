import { owes, type Game } from './game.ts';
import { SEATS } from './types.ts';

export const PLACING_EXTRA_MS = 120_000;
export const ABSENCE_MS = 120_000;
export const ABANDON_AFTER_MS = 7 * 24 * 3_600_000;

export type Attendance = {
  /** When each seat went offline: null while it is online, or while nobody knows. */
  offlineSince: readonly [number | null, number | null];
  /** When the server started or recovered from an outage. No time runs before that. */
  upSince: number;
};

/** From when a player who owes nothing may claim the win, or null if no time is running. */
export function claimAt(game: Game, { offlineSince, upSince }: Attendance): number | null {
  if (game.mode !== 'duel') return null;
  const owing = SEATS.filter((seat) => owes(game, seat));
  if (owing.length === 0) return null;
  const since = Math.max(game.owedSince, upSince);
  const { turnSeconds } = game.rules;
  if (turnSeconds !== null)
    return since + turnSeconds * 1000 + (game.phase === 'placing' ? PLACING_EXTRA_MS : 0);
  const absences = owing.flatMap((seat) => offlineSince[seat] ?? []);
  return absences.length === 0 ? null : Math.max(since, Math.min(...absences)) + ABSENCE_MS;
}
