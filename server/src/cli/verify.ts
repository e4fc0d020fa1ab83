import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { TERMINAL_WORDS, type TerminalWords } from '@plouf/shared';
import { explainVerdict, verifyRecord } from '@plouf/shared/solver';
import { causeOf, UsageError } from '../usage-error.ts';
import { chooseLanguage } from './language.ts';
import { decodeText } from './streams.ts';

async function readBytes(file: string, words: TerminalWords): Promise<Uint8Array> {
  try {
    return await (file === '-' ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    const problems: Partial<Record<string, string>> = words.fileProblem;
    const problem = problems[(error as NodeJS.ErrnoException).code ?? ''];
    throw new UsageError(words.cannotRead(file, problem ?? causeOf(error)));
  }
}

/** Undefined, which no JSON gives, if it is not JSON. */
function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes).trim());
  } catch {
    return undefined;
  }
}

export async function verify(file: string, options: { lang?: string }): Promise<void> {
  const language = chooseLanguage(options.lang);
  const words = TERMINAL_WORDS[language];
  const record = parseJson(await readBytes(file, words));
  const verdict = verifyRecord(record);
  console.log(record === undefined ? words.notJson(file) : explainVerdict(language, verdict));
  process.exitCode = verdict.ok ? 0 : 1;
}
