import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { warnOnceOfProxy } from './net/address.ts';
import { emptySentBuffers } from './net/buffers.ts';
import { CodeGuard } from './net/code-guard.ts';
import { dispatcher } from './net/commands.ts';
import { capPolling } from './net/flood.ts';
import { createApp } from './net/http.ts';
import { lanAddress } from './net/lan.ts';
import { createLimits, type Limits } from './net/limits.ts';
import { listen } from './net/listen.ts';
import { createMetrics, AnswerCounts } from './net/metrics.ts';
import { Sockets } from './net/sockets.ts';
import { Throttle } from './net/throttle.ts';
import { createIo, pusher } from './net/transport.ts';
import { reporter } from './report.ts';
import { Rooms } from './rooms/rooms.ts';
import { Workers } from './rooms/workers.ts';
import type { Settings } from './settings.ts';
import { openDatabase, type Database } from './store/database.ts';
import { generatedOnly, UNMASKED } from './store/masking.ts';
import { Store } from './store/store.ts';
import { Tournaments } from './tournaments/tournaments.ts';

export type ServerOptions = {
  settings: Settings;
  /** The folder that holds the built `client` and `server`. */
  dist: string;
  log: Logger;
  now: () => number;
  /** By default the server opens its own, and takes no lock on it. */
  database?: Database;
  /** The clock that tells a sleep of the machine. */
  machineTime?: () => number;
};

export type RunningServer = {
  port: number;
  /** The name that this machine reaches it by. */
  localHost: string;
  lanAddress: () => string | null;
  rooms: Rooms;
  limits: Limits | null;
  /** Answers the commands under way, then lets go of everything. */
  close: () => Promise<void>;
};

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, dist, log, now, machineTime = () => new Date().getTime() } = options;
  const redis =
    settings.redisUrl === null ? null : { url: settings.redisUrl, ...(await import('./net/redis.ts')) };
  const mask = settings.names === 'generated' ? generatedOnly() : UNMASKED;
  const store = new Store(options.database ?? (await openDatabase(settings.database)), now, log, mask);
  const report = reporter(log);
  const limits = settings.rateLimit ? createLimits() : null;
  const workers = new Workers(join(dist, 'server', 'worker.js'), log);
  const io = createIo(settings, limits, log);
  const broker = redis && new redis.RedisBroker(redis.url, io, log);
  const { keepDays } = settings;
  const surroundings = { store, workers, broker, push: pusher(io), now, machineTime, log, keepDays };
  const rooms = new Rooms(surroundings);
  const tournaments = new Tournaments(surroundings, rooms);
  if (broker) broker.onUp = () => rooms.peers?.beat();

  const answers = new AnswerCounts();
  const codes =
    limits && new CodeGuard(limits.wrongCodes, (code, player) => tournaments.standing(code, player));
  const throttle = limits && codes && new Throttle(limits, codes, rooms.cache, workers);
  const dispatch = dispatcher(rooms, tournaments, now, settings);
  const followers = [rooms.followers, tournaments.followers];
  const sockets = new Sockets(io, { settings, throttle, dispatch, followers, answers, log });
  const metrics = createMetrics({ io, rooms, store, workers, answers });
  const bound = (): AddressInfo => http.address() as AddressInfo;
  const lan = (): string | null => lanAddress(bound().address);
  const clientFolder = join(dist, 'client');
  const http = createServer(
    createApp({
      settings,
      rooms,
      tournaments,
      limits,
      codes,
      store,
      metrics,
      clientFolder,
      report,
      lanAddress: lan,
    }),
  );
  io.attach(http);
  if (limits) io.engine.on('connection', (conn: Socket['conn']) => capPolling(conn, log));
  emptySentBuffers(io);
  if (settings.trustedProxies === 0) warnOnceOfProxy(http, log);

  async function close(): Promise<void> {
    rooms.stop();
    http.close();
    await sockets.drain();
    await store.committer.idle();
    await nextTurn();
    // The transports are closed rather than the sockets dismissed, so that clients come back by themselves.
    io.engine.close();
    await nextTurn();
    http.closeAllConnections();
    broker?.close();
    await Promise.all([workers.close(), store.close()]);
  }

  try {
    await listen(http, settings);
  } catch (error) {
    await close();
    throw error;
  }
  rooms.start();
  tournaments.start();
  const isOnOneAddress = !['::', '0.0.0.0', '127.0.0.1', '::1'].includes(bound().address);
  const localHost = isOnOneAddress ? (lan() ?? bound().address) : 'localhost';
  return { port: bound().port, localHost, lanAddress: lan, rooms, limits, close };
}
