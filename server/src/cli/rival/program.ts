import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Cell, RivalWords } from '@plouf/shared';
import { RunError, UsageError } from '../../usage-error.ts';
import { readLines } from '../streams.ts';
import { parseAnswer, type Question, type Reading } from './answer.ts';

const ANSWER_SECONDS = 10;
/** How long a program has for its last words once its input is closed. */
const FAREWELL_MS = 1_000;
/** Python holds back what it prints to a pipe, and a beginner does not know to flush it. */
const UNBUFFERED = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };
/** `plouf` is this very program, which in a checkout or under npx is not on the PATH. */
const PLOUF = [process.execPath, fileURLToPath(new URL('cli.js', import.meta.url))];

/** What `work` gives, or null if that takes longer than `limitMs`. */
function within<Value>(limitMs: number, work: Promise<Value>): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, limitMs, null);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Someone's player: a process that reads a position a line, and prints an answer a line. */
export class Program {
  private readonly lines: AsyncIterator<string>;
  private readonly exit: Promise<unknown>;
  private last?: { asked: string; shot: Cell };

  private constructor(
    private readonly child: ChildProcessByStdio<Writable, Readable, null>,
    private readonly words: RivalWords,
  ) {
    this.lines = readLines(child.stdout);
    this.exit = new Promise((resolve) => child.on('exit', resolve));
    // Writing to a program that has died fails, and its exit says why.
    child.stdin.on('error', () => undefined);
  }

  /** Runs `command` for as long as `use` takes. Its standard error is ours. */
  static async run<Value>(
    command: readonly string[],
    words: RivalWords,
    use: (program: Program) => Promise<Value>,
  ): Promise<Value> {
    const [name = '', ...args] = command[0] === 'plouf' ? [...PLOUF, ...command.slice(1)] : command;
    let program: Program;
    try {
      const env = { ...process.env, ...UNBUFFERED };
      program = new Program(spawn(name, args, { env, stdio: ['pipe', 'pipe', 'inherit'] }), words);
      await once(program.child, 'spawn');
    } catch {
      throw new UsageError(words.cannotStart(name));
    }
    try {
      const value = await use(program);
      program.child.stdin.end();
      await within(FAREWELL_MS, program.exit);
      return value;
    } finally {
      program.child.kill('SIGKILL');
      await program.exit;
      program.child.stdout.destroy();
    }
  }

  /** The program's shot. It never hears one position twice running, so it may keep notes of its own. */
  async ask(question: Question, seed = randomBytes(4).toString('hex')): Promise<Cell> {
    const asked = JSON.stringify(question);
    if (this.last?.asked === asked) return this.last.shot;
    const position = JSON.stringify({ ...question, seed });
    this.child.stdin.write(`${position}\n`);
    const reading = (await within(ANSWER_SECONDS * 1000, this.read(question))) ?? {
      mistake: this.words.silent(ANSWER_SECONDS),
    };
    if ('mistake' in reading) throw new RunError(this.words.mistake(reading.mistake, position));
    this.last = { asked, shot: reading.shot };
    return reading.shot;
  }

  private async read(question: Question): Promise<Reading> {
    const line = await this.lines.next();
    if (!line.done) return parseAnswer(line.value, question, this.words);
    await this.exit;
    const { exitCode, signalCode } = this.child;
    return {
      mistake: exitCode === 0 ? this.words.stopped : this.words.crashed(signalCode ?? `code ${exitCode}`),
    };
  }
}
