// The entry of a worker thread. Each export is a job that `Workers` calls by its name.
import {
  checkFit,
  randomFleet,
  type Fleet,
  type Layout,
  type Move,
  type Result,
  type Rules,
} from '@plouf/shared';
import { chooseMove, hideFleet, type ComputerTurn } from '@plouf/shared/solver';
import { secureRandom } from './chance.ts';

export const fit = (rules: Layout): Result => checkFit(rules);

export const hide = (rules: Layout): Fleet => randomFleet(rules, secureRandom);

export const hideFromPerson = (rules: Rules): Fleet => hideFleet(rules, secureRandom);

export const choose = ({ position, level, seed, person }: ComputerTurn): Move =>
  chooseMove(position, level, seed, person);

export default fit;
