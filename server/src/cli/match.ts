import {
  countSunk,
  LEVELS,
  randomFleet,
  resolveShot,
  RIVAL_WORDS,
  seededRandom,
  sha256Hex,
  TERMINAL_WORDS,
  WORDS,
  type Cell,
  type Fleet,
  type Language,
  type Level,
  type Rules,
  type Shot,
} from '@plouf/shared';
import { chooseMove } from '@plouf/shared/solver';
import { UsageError } from '../usage-error.ts';
import { chooseLanguage } from './language.ts';
import { parsePreset, parseRules } from './play-options.ts';
import type { Question } from './rival/answer.ts';
import { Program } from './rival/program.ts';
import { compare, estimate, formatHistogram, formatProgress, formatTable, type Row } from './rival/scores.ts';
import { print, stopWhenUnread } from './streams.ts';

export type MatchOptions = { preset?: string; games: string; seed: string; json?: true; lang?: string };
type Player = Row & { choose: (question: Question, seed: string) => Cell | Promise<Cell> };

const MAX_GAMES = 100_000;
const CLEAR_LINE = '\r\x1b[K';

function parseGames(typed: string, language: Language): number {
  const games = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  if (games >= 1 && games <= MAX_GAMES) return games;
  throw new UsageError(
    TERMINAL_WORDS[language].badOption('--games', RIVAL_WORDS[language].badGames(MAX_GAMES)),
  );
}

/** A program has no powers, so the levels get none either. */
function levelShot(level: Level, { rules, shots }: Question, seed: string): Cell {
  const move = chooseMove({ rules, shots, scans: [], powers: [], volley: 1 }, level, seed);
  const shot = 'cells' in move && move.cells[0];
  if (!shot) throw new Error('The solver used a power that it was not given');
  return shot;
}

async function shotsToSink(rules: Rules, fleet: Fleet, player: Player, gameSeed: string): Promise<number> {
  let shots: Shot[] = [];
  while (countSunk(shots) < fleet.length) {
    // Hashed, so that it tells nothing of the seed that hid the fleet.
    const seed = sha256Hex(`${gameSeed}:${shots.length}`).slice(0, 8);
    shots = [...shots, resolveShot(rules.reveal, fleet, shots, await player.choose({ rules, shots }, seed))];
  }
  return shots.length;
}

async function playAll(rules: Rules, players: Player[], games: number, seed: string): Promise<void> {
  // The cursor stays at the start of the bar, so that the program's own messages cover it.
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`${CLEAR_LINE}${text}\r`);
  try {
    for (let game = 0; game < games; game++) {
      show(formatProgress(game, games));
      const gameSeed = `${seed}:${game}`;
      const fleet = randomFleet(rules, seededRandom(gameSeed));
      for (const player of players) player.shots.push(await shotsToSink(rules, fleet, player, gameSeed));
    }
  } finally {
    show('');
  }
}

function formatReport(heading: string, own: Row, levels: Row[], language: Language): string {
  const words = RIVAL_WORDS[language];
  const parts = [
    [heading, ...formatTable([own, ...levels], words)],
    [words.histogram, ...formatHistogram(own.shots)],
    levels.map((level) => compare(own, level, words)),
  ];
  return parts.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

export async function match(command: string[], options: MatchOptions): Promise<void> {
  const language = chooseLanguage(options.lang);
  const rules = parseRules({ preset: options.preset }, language);
  const games = parseGames(options.games, language);
  const levels = LEVELS.map((level): Player => ({
    name: options.json ? level : WORDS[language].level[level],
    shots: [],
    choose: (...asked) => levelShot(level, ...asked),
  }));
  const own: Row = { name: command.join(' '), shots: [] };
  await Program.run(command, RIVAL_WORDS[language], (program) =>
    playAll(rules, [{ ...own, choose: (...asked) => program.ask(...asked) }, ...levels], games, options.seed),
  );

  stopWhenUnread();
  if (options.json) {
    const players = [own, ...levels].map(({ name, shots }) => ({ name, ...estimate(shots) }));
    return print(`${JSON.stringify({ players })}\n`);
  }
  const preset = WORDS[language].preset[parsePreset(options.preset, language)];
  await print(formatReport(RIVAL_WORDS[language].heading(preset, games), own, levels, language));
}
