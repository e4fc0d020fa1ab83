import { randomUUID } from 'node:crypto';
import { answerPuzzle, makePuzzle, PUZZLE_LEVELS, PUZZLE_SIZES, USUAL_KIND } from '@plouf/shared/puzzle';
import { UsageError } from '../usage-error.ts';
import { answerLines, print, stopWhenUnread } from './streams.ts';

export type PuzzleOptions = Partial<
  Record<'size' | 'level' | 'count' | 'seed', string> & Record<'solve' | 'explain', true>
>;

function oneOf<Option>(name: string, options: readonly Option[], typed: string | Option): Option {
  const option = options.find((each) => String(each) === String(typed).trim().toLowerCase());
  if (option === undefined) throw new UsageError(`--${name} must be one of: ${options.join(', ')}.`);
  return option;
}

export async function puzzle({ solve, explain, ...making }: PuzzleOptions): Promise<void> {
  const [stray] = solve ? Object.keys(making) : [];
  if (stray) throw new UsageError(`--${stray} is for making puzzles, and does not go with --solve.`);
  if (solve) return answerLines((question) => answerPuzzle(question, explain === true));
  if (explain) throw new UsageError('--explain goes with --solve.');
  const { size = USUAL_KIND.size, level = USUAL_KIND.level, count = '1', seed = randomUUID() } = making;
  if (!/^[1-9]\d{0,5}$/.test(count)) throw new UsageError('--count must be a whole number from 1 to 999999.');
  const kind = { size: oneOf('size', PUZZLE_SIZES, size), level: oneOf('level', PUZZLE_LEVELS, level) };
  stopWhenUnread();
  for (let rank = 0; rank < Number(count); rank++)
    await print(`${JSON.stringify(makePuzzle(kind, `${seed} ${rank}`))}\n`);
}
