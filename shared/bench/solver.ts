import { cpus } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { PRESET_NAMES, PRESETS, type Preset } from '../src/index.ts';
import { DUELS_HEADER, HARD_RULES, measureDuels } from './duels.ts';
import { PLAYERS, type Player } from './players.ts';
import { measureShots, SHOTS_HEADER, trialsOf } from './shots.ts';

type Options = {
  games: number;
  duels: number;
  hard: number;
  preset: Preset[];
  player: Player[];
  seed: string;
};

function parseCount(text: string): number {
  if (!/^\d{1,7}$/.test(text)) throw new InvalidArgumentError('Give a whole number of at most 7 digits.');
  return Number(text);
}

const { games, duels, hard, preset, player, seed } = new Command('npm run bench:solver --')
  .option('--games <count>', 'layouts for each preset; the river takes all of its own', parseCount, 500)
  .addOption(new Option('--preset <names...>').choices(PRESET_NAMES).default(['river', 'express', 'classic']))
  .addOption(new Option('--player <names...>').choices(PLAYERS).default(PLAYERS))
  .option(
    '--duels <count>',
    'games of expert against normal for each of salvo, arsenal and russian',
    parseCount,
    100,
  )
  .option('--hard <count>', 'the same for each of the hardest rules, to find the slowest move', parseCount, 1)
  .option('--seed <text>', 'the same seed gives the same games', 'published')
  .parse()
  .opts<Options>();

function printRow([name = '', ...figures]: readonly string[]): void {
  console.log(name.padEnd(14) + figures.map((figure) => figure.padStart(12)).join(''));
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}, seed "${seed}". Times are processor time.\n`);
if (games > 0) {
  printRow(SHOTS_HEADER);
  for (const name of preset) {
    const trials = trialsOf(name, games, seed);
    for (const each of player) printRow(measureShots(name, each, trials));
  }
  console.log();
}
if (duels + hard > 0) printRow(DUELS_HEADER);
for (const name of duels > 0 ? (['salvo', 'arsenal', 'russian'] as const) : []) {
  printRow(measureDuels(name, PRESETS[name], duels, seed));
}
for (const [name, rules] of hard > 0 ? Object.entries(HARD_RULES) : [])
  printRow(measureDuels(name, rules, hard, seed));
