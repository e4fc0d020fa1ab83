import type { EndReason, EventBody } from './events.ts';
import type { Game } from './game.ts';
import { COMPUTER_SEAT } from './modes.ts';
import type { Revealed, Seat, Secret, Secrets } from './types.ts';

export type Outcome = { winner: Seat | null; reason: EndReason; by?: Seat };

const reveal = (secret: Secret | null): Revealed | null =>
  secret && { ships: secret.ships, salt: secret.salt };

/** The one event that gives a game's secrets away. */
export function endingOf(
  game: Game,
  secrets: Secrets,
  { winner, reason, by }: Outcome,
  shots: [number, number] = [game.attacks[0].score, game.attacks[1].score],
): EventBody {
  const seen = secrets[COMPUTER_SEAT]?.seen;
  return {
    type: 'ended',
    winner,
    reason,
    shots,
    fleets: [reveal(secrets[0]), reveal(secrets[1])],
    ...(by !== undefined && { by }),
    ...(seen && { seen }),
  };
}
