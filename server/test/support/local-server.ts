import { startServer, type RunningServer } from '../../src/server.ts';
import { parseSettings, type Environment } from '../../src/settings.ts';
import { freshDatabase, QUIET } from './databases.ts';
import { DIST, freePort, later } from './machine.ts';

/** The server within the test's process, on a clock that only the test moves. */
export class LocalServer {
  now = Date.UTC(2030, 0, 1);
  /** A test that moves this on has put the machine to sleep. */
  machineTime = 0;
  private running: RunningServer | null = null;

  private constructor(
    readonly env: Environment & { DATABASE_URL: string },
    private readonly dist: string,
  ) {}

  static async start(
    env: Environment = {},
    { dist = DIST, now }: { dist?: string; now?: number } = {},
  ): Promise<LocalServer> {
    const DATABASE_URL = env.DATABASE_URL ?? (await freshDatabase());
    const settings = {
      HOST: '127.0.0.1',
      RATE_LIMIT: 'off',
      PORT: String(await freePort()),
      ...env,
      DATABASE_URL,
    };
    const server = new LocalServer(settings, dist);
    server.now = now ?? server.now;
    later(() => server.stop());
    return server.start();
  }

  get url(): string {
    return `http://127.0.0.1:${this.env.PORT}${parseSettings(this.env).basePath}`;
  }

  get site(): RunningServer['site'] {
    return this.running!.site;
  }

  get limits(): NonNullable<RunningServer['limits']> {
    return this.running!.limits!;
  }

  /** Does now what the server does every hour: abandons, deletes and packs old games. */
  sweep(): Promise<void> {
    return this.site.sweep();
  }

  /** Does now what the server does every 2 s: catches up with whatever else writes to its database. */
  upkeep(): Promise<void> {
    return this.site.upkeep();
  }

  async start(): Promise<this> {
    this.running = await startServer({
      settings: parseSettings(this.env),
      dist: this.dist,
      log: QUIET,
      now: () => this.now,
      machineTime: () => this.machineTime,
    });
    return this;
  }

  async stop(): Promise<void> {
    await this.running?.close();
    this.running = null;
  }

  async restart(downtimeMs = 0): Promise<void> {
    await this.stop();
    this.now += downtimeMs;
    await this.start();
  }
}
