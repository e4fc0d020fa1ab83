import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../../bin/plouf.cjs', import.meta.url));
const ENGLISH = { ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG: 'en_GB.UTF-8' };

/** Runs the built command to its end, with this on its standard input. */
export function pipeInto(args: string[], input: string | Uint8Array = '', env: NodeJS.ProcessEnv = {}) {
  const options = { input, encoding: 'utf8', env: { ...ENGLISH, ...env } } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the built command with its input left open. */
export function converseWith(args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], { env: ENGLISH });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const closed = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  async function printed(text: string): Promise<void> {
    while (!output.stdout.includes(text)) await once(child.stdout, 'data');
  }
  return { child, closed, printed };
}

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const windows = (text: string): string => text.replaceAll('\n', '\r\n');

/** The ways in which editors and shells save the same text. */
export const SAVED_AS: [string, (text: string) => Uint8Array][] = [
  ['UTF-8 with a byte-order mark and CRLF', (text) => Buffer.from(`\uFEFF${windows(text)}`)],
  ['UTF-16 from Windows', (text) => utf16(`\uFEFF${windows(text)}`)],
  ['big-endian UTF-16', (text) => utf16(`\uFEFF${text}`).swap16()],
  ['indented among blank lines', (text) => Buffer.from(`\n\n \t${text.replaceAll('\n', ' \n\n\t')}`)],
];
