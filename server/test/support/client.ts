import { randomUUID } from 'node:crypto';
import {
  replay,
  type Ack,
  type Argument,
  type CommandName,
  type Game,
  type GameEvent,
  type GameRecord,
  type Presence,
  type Reply,
  type Result,
  type Snapshot,
} from '@plouf/shared';
import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import type WebSocket from 'ws';
import { readApi, type Asker } from './api.ts';
import { later } from './machine.ts';
import { until } from './until.ts';

/** Anything that serves the game: `url` is its home page. */
export type Site = { url: string };
export type ClientOptions = Partial<ManagerOptions & SocketOptions> & {
  token?: string;
  name?: string;
  bot?: boolean;
};

export function dial({ url }: Site, options: ClientOptions): Socket {
  const { origin, pathname } = new URL(url);
  const defaults = {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 200,
  };
  const socket = io(origin, { ...defaults, path: `${pathname}socket.io/`, ...options });
  later(() => socket.disconnect());
  return socket;
}

/** The WebSocket under a client's connection, which Engine.IO keeps private. */
export const wireOf = (engine: Socket['io']['engine']): WebSocket =>
  (engine.transport as unknown as { ws: WebSocket }).ws;

/** A real socket that remembers all that it is told. */
export class Client {
  readonly socket: Socket;
  readonly token: string;
  /** Every push and acknowledgement, in order. */
  readonly heard: [name: string, payload: unknown][] = [];
  readonly pushed: GameEvent[] = [];
  /** The last heard, from a push or a snapshot. */
  presence: Presence | null = null;

  constructor(site: Site, { token = randomUUID(), name, bot, ...options }: ClientOptions = {}) {
    this.token = token;
    this.socket = dial(site, { auth: { token, name, bot }, ...options });
    this.socket.onAny((event: string, payload: unknown) => this.heard.push([event, payload]));
    this.socket.on('room:events', ({ events }: { events: GameEvent[] }) => this.pushed.push(...events));
    this.socket.on(
      'room:presence',
      ({ room: _, ...presence }: Presence & { room: string }) => (this.presence = presence),
    );
  }

  /** Sends anything at all. */
  sendRaw(name: unknown, ...args: unknown[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.socket.timeout(45_000).emit(name as string, ...args, (error: Error | null, ack: Result) => {
        if (error) return reject(error);
        this.heard.push([String(name), ack]);
        if ('snapshot' in ack) this.presence = (ack.snapshot as Snapshot).presence;
        resolve(ack);
      });
    });
  }

  send<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Ack<Name>> {
    return this.sendRaw(name, argument) as Promise<Ack<Name>>;
  }

  /** Sends a command that must be accepted. */
  async must<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Reply<Name>> {
    const ack = await this.send(name, argument);
    if (!ack.ok) throw new Error(`${name} was refused: ${JSON.stringify(ack.error)}`);
    return ack;
  }

  /** The refusal's code, or `ok`. */
  async answerTo(name: unknown, ...args: unknown[]): Promise<string> {
    const ack = await this.sendRaw(name, ...args);
    return ack.ok ? 'ok' : ack.error.code;
  }

  async create(request: Argument<'room:create'>): Promise<string> {
    return (await this.must('room:create', request)).snapshot.room;
  }

  async connected(): Promise<this> {
    await until(() => this.socket.connected);
    return this;
  }

  /** Waits until an event of this type has been pushed. */
  sees<Type extends GameEvent['type']>(type: Type): Promise<Extract<GameEvent, { type: Type }>> {
    return until(() =>
      this.pushed.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type),
    );
  }
}

export const readRecord = (site: Site, room: string, asker?: Asker): Promise<GameRecord> =>
  readApi(site, `games/${room}`, asker);

export const readGame = async (site: Site, room: string, asker?: Asker): Promise<Game> =>
  replay((await readRecord(site, room, asker)).events);

/** The sum of a metric's series whose name and labels start like this. */
export async function readMetric({ url }: Site, start: string): Promise<number> {
  const lines = (await (await fetch(`${url}metrics`)).text()).split('\n');
  return lines
    .filter((line) => line.startsWith(start))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}
