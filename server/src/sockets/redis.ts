import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type Command } from 'ioredis';
import type { Logger } from 'pino';
import type { Server } from 'socket.io';
import { HEARTBEAT_MS, type Broker, type Note } from '../host/peers.ts';
import { causeOf, UsageError } from '../usage-error.ts';

const RETRY_MS = 500;
const SILENCE_MS = 5_000;
const START_WAIT_MS = 2_000;

/** Channels are common to all of a Redis server's numbered databases. */
const keyOf = (client: Redis): string => `plouf${client.options.db ?? 0}`;

/**
 * Does what a note needs, on the channel that the adapter sends notes on. `PING` would pass for a user with no
 * channels. A subscription that Redis has dropped is taken up again.
 */
async function tryChannel(publisher: Redis, subscriber: Redis): Promise<void> {
  const channel = `${keyOf(publisher)}-request#/#`;
  await Promise.all([publisher.publish(channel, '{}'), subscriber.subscribe(channel)]);
}

/** Refuses a Redis that turns this user down. One that is only away does not keep a server from starting. */
export async function checkRedis(url: string): Promise<void> {
  const client = new Redis(url, {
    retryStrategy: null,
    connectTimeout: START_WAIT_MS,
    socketTimeout: START_WAIT_MS,
  });
  const errors: unknown[] = [];
  client.on('error', (error) => errors.push(error));
  await tryChannel(client, client).catch((error: unknown) => errors.push(error));
  client.disconnect();
  const refusal = errors.map(causeOf).find((cause) => /^(NOPERM|NOAUTH|WRONGPASS)/.test(cause));
  if (refusal === undefined) return;
  throw new UsageError(
    `Redis refuses the user of REDIS_URL: ${refusal}. It needs the right password, and to publish and subscribe on Plouf's channels: ACL SETUSER NAME +@pubsub &plouf*`,
  );
}

/** The adapter never looks at what its commands return, so one that fails would end the process. */
class ForgivingRedis extends Redis {
  override sendCommand(command: Command, stream?: Parameters<Redis['sendCommand']>[1]): unknown {
    command.promise.catch(() => undefined);
    return super.sendCommand(command, stream);
  }
}

/** Carries the servers' notes over Socket.IO's Redis adapter. While Redis is away they are dropped, not kept. */
export class RedisBroker implements Broker {
  onUp: () => void = () => undefined;
  private readonly clients: [publisher: Redis, subscriber: Redis];
  private readonly watchdog: NodeJS.Timeout;
  /** The heartbeats since the channel last worked. */
  private missedBeats = Infinity;
  private failing = false;

  constructor(
    url: string,
    private readonly io: Server,
    private readonly log: Logger,
  ) {
    const options = { retryStrategy: () => RETRY_MS, socketTimeout: SILENCE_MS, maxRetriesPerRequest: null };
    const publisher = new ForgivingRedis(url, {
      ...options,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
    });
    const subscriber = new ForgivingRedis(url, options);
    this.clients = [publisher, subscriber];
    for (const client of this.clients) {
      client.on('error', (error) => this.fail(error));
      client.on('close', () => (this.missedBeats = Infinity));
      client.on('ready', () => this.beat());
    }
    io.adapter(createAdapter(publisher, subscriber, { key: keyOf(publisher) }));
    this.watchdog = setInterval(() => this.beat(), HEARTBEAT_MS).unref();
  }

  /** A Redis that has frozen keeps its connections open, so it must also answer. */
  get isUp(): boolean {
    return this.isReady && this.missedBeats <= 1;
  }

  send(note: Note): void {
    if (this.isUp) this.io.serverSideEmit('note', note);
  }

  listen(listener: (note: Note) => void): void {
    this.io.on('note', listener);
  }

  close(): void {
    clearInterval(this.watchdog);
    for (const client of this.clients) client.disconnect();
  }

  private get isReady(): boolean {
    return this.clients.every((client) => client.status === 'ready');
  }

  private beat(): void {
    if (!this.isReady) return;
    this.missedBeats++;
    tryChannel(...this.clients).then(
      () => this.recover(),
      (error: unknown) => this.fail(error),
    );
  }

  private recover(): void {
    const wasDown = this.missedBeats === Infinity;
    this.missedBeats = 0;
    this.failing = false;
    if (!wasDown) return;
    this.log.info('Connected to Redis');
    this.onUp();
  }

  private fail(error: unknown): void {
    if (!this.failing)
      this.log.warn({ cause: causeOf(error) }, 'Redis is out of reach: other servers are heard late');
    this.failing = true;
    this.missedBeats = Infinity;
  }
}
