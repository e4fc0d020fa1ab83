import { refuse } from '@plouf/shared';
import { answerQuery, type Answer } from '@plouf/shared/solver';
import { MAX_LINE, print, readLines, stopWhenUnread } from './streams.ts';

function answerLine(line: string): Answer {
  let query: unknown;
  try {
    query = JSON.parse(line);
  } catch {
    const cause = line.length >= MAX_LINE ? 'too long' : 'not valid JSON';
    return {
      error: refuse('bad-request', `This line is ${cause}. Give each position whole, on one line.`).error,
    };
  }
  return answerQuery(query);
}

export async function solve(): Promise<void> {
  stopWhenUnread();
  for await (const line of readLines(process.stdin)) await print(`${JSON.stringify(answerLine(line))}\n`);
}
