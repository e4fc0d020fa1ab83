import { createReadStream } from 'node:fs';
import { TERMINAL_WORDS, type Language, type TerminalWords } from '@plouf/shared';
import { explainVerdict, isFair, verifyRecord, type Verdict } from '@plouf/shared/solver';
import * as v from 'valibot';
import { causeOf, UsageError } from '../usage-error.ts';
import { chooseLanguage } from './language.ts';
import { decode } from './streams.ts';

const MAX_FILE_MB = 64;

/** The file of "Download my games". */
const ArchiveSchema = v.object({
  games: v.array(v.object({ room: v.string(), phase: v.string(), record: v.optional(v.unknown()) })),
});

/** Null, with the rest left unread, once there is too much. */
async function readText(file: string, words: TerminalWords): Promise<string | null> {
  let [text, size] = ['', 0];
  async function* bounded(input: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of input) {
      if ((size += chunk.length) > MAX_FILE_MB * 1_000_000) return;
      yield chunk;
    }
  }
  try {
    for await (const part of decode(bounded(file === '-' ? process.stdin : createReadStream(file))))
      text += part;
    return size > MAX_FILE_MB * 1_000_000 ? null : text;
  } catch (error) {
    const problems: Partial<Record<string, string>> = words.fileProblem;
    const problem = problems[(error as NodeJS.ErrnoException).code ?? ''];
    throw new UsageError(words.cannotRead(file, problem ?? causeOf(error)));
  }
}

/** Undefined, which no JSON gives, if it is not JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function statusOf(verdicts: readonly (Verdict | null)[]): number {
  if (verdicts.some((verdict) => verdict?.ok === false)) return 1;
  return verdicts.every((verdict) => verdict && isFair(verdict)) ? 0 : 3;
}

/** Null stands for a finished game whose record the file lacks. */
function verifyArchive(
  { games }: v.InferOutput<typeof ArchiveSchema>,
  language: Language,
): (Verdict | null)[] {
  const words = TERMINAL_WORDS[language];
  const verdicts = games.flatMap(({ room, phase, record }) => {
    const verdict = record === undefined ? null : verifyRecord(record);
    if (phase !== 'ended' && (!verdict || (!verdict.ok && verdict.problem === 'unfinished'))) return [];
    console.log(
      `${room.replace(/[^\w-]/g, '')}  ${verdict ? explainVerdict(language, verdict) : words.noRecord}`,
    );
    return [verdict];
  });
  console.log(words.archive(verdicts.length, games.length - verdicts.length));
  return verdicts;
}

export async function verify(file: string, options: { lang?: string }): Promise<void> {
  const language = chooseLanguage(options.lang);
  const words = TERMINAL_WORDS[language];
  const text = await readText(file, words);
  const input = text === null ? undefined : parseJson(text);
  if (v.is(ArchiveSchema, input) && !('events' in input)) {
    process.exitCode = statusOf(verifyArchive(input, language));
    return;
  }
  const verdict = verifyRecord(input);
  if (text === null) console.log(words.tooLarge(file, MAX_FILE_MB));
  else console.log(input === undefined ? words.notJson(file) : explainVerdict(language, verdict));
  process.exitCode = statusOf([verdict]);
}
