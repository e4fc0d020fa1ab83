import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type Command } from 'ioredis';
import type { Logger } from 'pino';
import type { Server } from 'socket.io';
import { HEARTBEAT_MS, type Broker, type Note } from '../rooms/peers.ts';
import { causeOf } from '../usage-error.ts';

const RETRY_MS = 500;
const SILENCE_MS = 5_000;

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
  private readonly clients: Redis[];
  private readonly watchdog: NodeJS.Timeout;
  private unansweredPings = 0;
  private failing = false;

  constructor(
    url: string,
    private readonly io: Server,
    log: Logger,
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
      client.on('error', (error) => {
        if (!this.failing)
          log.warn({ cause: causeOf(error) }, 'Redis is out of reach: other servers are heard late');
        this.failing = true;
      });
      client.on('ready', () => {
        if (!this.isReady) return;
        this.unansweredPings = 0;
        this.failing = false;
        log.info('Connected to Redis');
        // The answer to this ping comes after that of the subscription, so a roll-call will be heard.
        subscriber.ping().then(this.onUp, () => undefined);
      });
    }
    // Channels are common to all of a Redis server's numbered databases.
    io.adapter(createAdapter(publisher, subscriber, { key: `plouf${publisher.options.db ?? 0}` }));
    this.watchdog = setInterval(() => this.ping(), HEARTBEAT_MS).unref();
  }

  /** A Redis that has frozen keeps its connections open, so it must also answer. */
  get isUp(): boolean {
    return this.isReady && this.unansweredPings <= 1;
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

  private ping(): void {
    if (!this.isReady) return;
    this.unansweredPings++;
    Promise.all(this.clients.map((client) => client.ping())).then(
      () => (this.unansweredPings = 0),
      () => undefined,
    );
  }
}
