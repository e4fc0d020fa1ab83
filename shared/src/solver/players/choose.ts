import { seededRandom } from '../../game/random.ts';
import type { Level, Move } from '../../game/types.ts';
import { evidenceOf } from '../odds/evidence.ts';
import { expertMove } from './expert.ts';
import { easyMove, normalMove } from './hunt-and-target.ts';
import type { Position } from './position.ts';

/** Goes up with any change to what any level plays, so that an older game is not judged by newer rules. */
export const SOLVER_VERSION = 1;

const PLAYERS = { easy: easyMove, normal: normalMove, expert: expertMove };

/** As `chooseMove`, for answers that may be false: null if it finds that no fleet gives them. */
export function findMove(position: Position, level: Level, seed: string): Move | null {
  const evidence = evidenceOf(position);
  return evidence && PLAYERS[level](position, evidence, seededRandom(seed));
}

/** The computer's move in a game that is not over. It depends on its three arguments and on nothing else. */
export function chooseMove(position: Position, level: Level, seed: string): Move {
  const move = findMove(position, level, seed);
  if (!move) throw new Error('No fleet gives these answers');
  return move;
}
