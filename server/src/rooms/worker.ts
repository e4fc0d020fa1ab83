// The entry of a worker thread. Each export is a job that `Workers` calls by its name.
import {
  checkFit,
  randomFleet,
  type Fleet,
  type Layout,
  type Level,
  type Move,
  type Result,
} from '@plouf/shared';
import { chooseMove, type Position } from '@plouf/shared/solver';
import { secureRandom } from './chance.ts';

export const fit = (rules: Layout): Result => checkFit(rules);

export const hide = (rules: Layout): Fleet => randomFleet(rules, secureRandom);

export const choose = ({ position, level, seed }: { position: Position; level: Level; seed: string }): Move =>
  chooseMove(position, level, seed);

export default fit;
