import { seededRandom } from '../game/random.ts';
import type { Level, Move } from '../game/types.ts';
import { evidenceOf } from './evidence.ts';
import { easyMove, normalMove } from './hunt-and-target.ts';
import type { Position } from './position.ts';

/** Goes up with any change to what any level plays, so that an older game is not judged by newer rules. */
export const SOLVER_VERSION = 1;

const PLAYERS = { easy: easyMove, normal: normalMove, expert: normalMove };

/** The computer's move in a game that is not over. It depends on its three arguments and on nothing else. */
export function chooseMove(position: Position, level: Level, seed: string): Move {
  const evidence = evidenceOf(position);
  if (!evidence) throw new Error('No fleet gives these answers');
  return PLAYERS[level](position, evidence, seededRandom(seed));
}
