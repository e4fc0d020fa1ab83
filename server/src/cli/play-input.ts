import { createInterface } from 'node:readline';
import { print, readLines } from './streams.ts';

const ECHO_LENGTH = 40;

/** `ask` gives the next line, or null at the end of input or on Ctrl-C. */
export type Input = { ask: (prompt: string) => Promise<string | null>; close: () => void };

/** With line editing and history. */
function openKeyboard(): Input {
  const editor = createInterface({ input: process.stdin, output: process.stdout });
  const lines = editor[Symbol.asyncIterator]();
  let open = true;
  editor.on('close', () => (open = false));
  process.once('SIGINT', () => editor.close());
  return {
    async ask(prompt) {
      editor.setPrompt(prompt);
      if (open) editor.prompt();
      const line = await lines.next();
      if (line.done) await print('\n');
      return line.done ? null : line.value;
    },
    close: () => editor.close(),
  };
}

/** Nothing echoes a pipe, so each line is printed after its prompt and the output reads like a game. */
function openPipe(): Input {
  const lines = readLines(process.stdin);
  const interrupted = new Promise<null>((resolve) => process.once('SIGINT', () => resolve(null)));
  return {
    async ask(prompt) {
      await print(prompt);
      const next = await Promise.race([interrupted, lines.next()]);
      const line = !next || next.done ? null : next.value;
      await print(`${line?.slice(0, ECHO_LENGTH).replace(/\p{C}/gu, '') ?? ''}\n`);
      return line;
    },
    close: () => process.stdin.destroy(),
  };
}

export const openInput = (): Input => (process.stdin.isTTY ? openKeyboard() : openPipe());
