import { createReadStream } from 'node:fs';
import { TERMINAL_WORDS, type TerminalWords } from '@plouf/shared';
import { explainVerdict, verifyRecord } from '@plouf/shared/solver';
import { causeOf, UsageError } from '../usage-error.ts';
import { chooseLanguage } from './language.ts';
import { decodeText } from './streams.ts';

/** The longest game, indented and saved as UTF-16, takes about a quarter of this. */
const MAX_RECORD_MB = 4;

/** Null, with the rest left unread, once there is more than a record can hold. */
async function readBytes(file: string, words: TerminalWords): Promise<Uint8Array | null> {
  const input: AsyncIterable<Uint8Array> = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of input) {
      size += chunk.length;
      if (size > MAX_RECORD_MB * 1_000_000) return null;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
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
  const bytes = await readBytes(file, words);
  const record = bytes && parseJson(bytes);
  const verdict = verifyRecord(record);
  if (!bytes) console.log(words.tooLarge(file, MAX_RECORD_MB));
  else console.log(record === undefined ? words.notJson(file) : explainVerdict(language, verdict));
  process.exitCode = verdict.ok ? 0 : 1;
}
