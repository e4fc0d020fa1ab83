import { powersLeft, shotsPerTurn, type Game } from '../game/game.ts';
import type { Power, Rules, Scan, Seat, Shot } from '../game/types.ts';

/** What one player has learnt of the enemy fleet, with shots in the order fired. */
export type Knowledge = { rules: Rules; shots: readonly Shot[]; scans: readonly Scan[] };

/** All that a choice may depend on. It has no place for a fleet, so the computer cannot peek. */
export type Position = Knowledge & {
  /** The powers not yet spent. */
  powers: readonly Power[];
  /** How many cells a plain move names: more than one in a salvo. */
  volley: number;
};

export function positionOf(game: Game, seat: Seat): Position {
  const { shots, scans } = game.attacks[seat];
  return {
    rules: game.rules,
    shots,
    scans,
    powers: powersLeft(game, seat),
    volley: shotsPerTurn(game, seat),
  };
}
