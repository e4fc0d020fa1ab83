import { PRESETS, randomFleet, seededRandom, type Preset } from '../src/index.ts';
import { Budget } from '../src/solver/odds/budget.ts';
import { evidenceOf } from '../src/solver/odds/evidence.ts';
import { listFleets } from '../src/solver/odds/search.ts';
import { firstPosition } from '../src/solver/players/position.ts';
import { TimedPlayer, type Player, type Trial } from './players.ts';

export const SHOTS_HEADER = [
  'preset',
  'player',
  'games',
  'total',
  'mean',
  'std err',
  'median',
  'ms a move',
  'slowest',
];

/** The river is played on every fleet, with one salt, so that its total can be held against the optimum. */
export function trialsOf(preset: Preset, games: number, seed: string): Trial[] {
  const rules = PRESETS[preset];
  if (preset === 'river') {
    const fleets = listFleets(evidenceOf(firstPosition(rules))!, new Budget(Infinity))!;
    return fleets.map((placed) => ({ fleet: placed.map((placement) => placement.ship), salt: seed }));
  }
  const random = seededRandom(seed);
  return Array.from({ length: games }, (_, game) => ({
    fleet: randomFleet(rules, random),
    salt: `${seed}:${game}`,
  }));
}

/** The number of games, their total, mean, standard error and median. */
export function figuresOf(unsorted: readonly number[]): string[] {
  const scores = unsorted.toSorted((a, b) => a - b);
  const games = scores.length;
  const total = scores.reduce((sum, score) => sum + score, 0);
  const mean = total / games;
  const variance = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / Math.max(1, games - 1);
  const median = (scores[(games - 1) >> 1]! + scores[games >> 1]!) / 2;
  return [games, total, mean.toFixed(3), Math.sqrt(variance / games).toFixed(3), median].map(String);
}

/** How many shots a player needs with nobody firing back. */
export function measureShots(preset: Preset, name: Player, trials: readonly Trial[]): string[] {
  const player = new TimedPlayer(name);
  const scores = trials.map((trial) => player.sink(PRESETS[preset], trial));
  return [preset, name, ...figuresOf(scores), ...player.times()];
}
