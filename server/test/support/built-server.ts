import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Environment } from '../../src/settings.ts';
import { DIST, freePort, later, scratchDatabase } from './machine.ts';
import { measure, type ProbeRequest, type Usage } from './measure.ts';
import { until } from './until.ts';

export type Exit = { status: number | null; stdout: string; stderr: string };
/** `command` stands for `plouf`: a program and its first arguments. */
export type Launch = { command?: string[]; cwd?: string; port?: number };

const PLOUF = [process.execPath, join(DIST, 'server', 'cli.js')];
const SETTINGS =
  /^(PORT|HOST|DATABASE_URL|REDIS_URL|BASE_PATH|PUBLIC_URL|TRUST_PROXY|MAX_CONNECTIONS|RATE_LIMIT|LOG_LEVEL)$/;

class Run {
  readonly child: ChildProcess;
  readonly output = { stdout: '', stderr: '' };
  readonly exit: Promise<Exit>;
  isOver = false;

  constructor(args: string[], env: Environment, { command = PLOUF, cwd }: Launch) {
    const inherited = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)),
    );
    const [program = '', ...first] = command;
    this.child = spawn(program, [...first, ...args], {
      cwd,
      env: { ...inherited, LC_ALL: 'C', ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream]?.setEncoding('utf8').on('data', (text: string) => (this.output[stream] += text));
    }
    this.exit = new Promise((resolve, reject) => {
      this.child.on('error', reject).on('close', (status) => {
        this.isOver = true;
        resolve({ status, ...this.output });
      });
    });
  }

  end(signal: NodeJS.Signals): Promise<Exit> {
    this.child.kill(signal);
    return this.exit;
  }
}

/** Runs a `plouf` command to its end. */
export function plouf(args: string[], env: Environment = {}, launch: Launch = {}): Promise<Exit> {
  const run = new Run(args, env, launch);
  later(() => run.end('SIGKILL'));
  return run.exit;
}

/** The real server, in a process of its own. It keeps its port and database from one start to the next. */
export class BuiltServer {
  private runs: Run[] = [];

  private constructor(
    readonly port: number,
    readonly env: Environment & { DATABASE_URL: string },
    private readonly launch: Launch,
  ) {}

  static async start(env: Environment = {}, launch: Launch = {}): Promise<BuiltServer> {
    const port = launch.port ?? (await freePort());
    const DATABASE_URL = env.DATABASE_URL ?? scratchDatabase();
    const settings = { HOST: '127.0.0.1', RATE_LIMIT: 'off', ...env, PORT: String(port), DATABASE_URL };
    const server = new BuiltServer(port, settings, launch);
    later(() => server.stop('SIGKILL'));
    return server.start();
  }

  /** With the limits on, as a host has them. */
  static startLimited(env: Environment = {}): Promise<BuiltServer> {
    return BuiltServer.start({ RATE_LIMIT: 'on', ...env });
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}${this.env.BASE_PATH ?? '/'}`;
  }

  get pid(): number {
    return this.run.child.pid!;
  }

  get isRunning(): boolean {
    return !this.run.isOver;
  }

  /** All that it has written, over all its starts. */
  get output(): string {
    return this.runs.map(({ output }) => output.stdout + output.stderr).join('');
  }

  async start(): Promise<this> {
    const run = new Run([], this.env, this.launch);
    this.runs.push(run);
    await until(() => run.isOver || run.output.stdout.includes(`http://localhost:${this.port}`));
    if (run.isOver) throw new Error(`The server did not start: ${run.output.stderr}`);
    return this;
  }

  /** Asks a server that was started with `PROBED` what it uses. */
  measure(request: ProbeRequest = {}): Promise<Usage> {
    return measure(this.run.child, request);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Exit> {
    return this.run.end(signal);
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  private get run(): Run {
    return this.runs.at(-1)!;
  }
}
