import { setTimeout as delay } from 'node:timers/promises';
import {
  allCells,
  EMPTY_GAME,
  replay,
  hasCell,
  owes,
  randomFleet,
  seededRandom,
  shuffled,
  type Argument,
  type CommandName,
  type GameEvent,
  type Reply,
  type Seat,
} from '@plouf/shared';
import { Client, type ClientOptions, type Site } from './client.ts';

const RETRY_MS = 50;

/** Plays as the page does: sends a command again until it is answered, and asks for a snapshot when it reconnects. */
export class Bot {
  readonly client: Client;
  /** Every event that it was told, by any means, as it was told. */
  readonly seen: GameEvent[] = [];
  game = EMPTY_GAME;
  room = '';
  /** How long it thinks before each move. */
  paceMs = 0;
  private seat: Seat = 0;
  private isBehind = false;
  private wake: () => void = () => undefined;

  constructor(site: Site, options?: ClientOptions) {
    this.client = new Client(site, options);
    this.client.socket.on('room:events', ({ room, events }: { room: string; events: GameEvent[] }) => {
      if (room === this.room) this.learn(events);
      else this.isBehind = true;
    });
    this.client.socket.on('disconnect', () => {
      this.isBehind = true;
      this.wake();
    });
  }

  async create(request: Argument<'room:create'>): Promise<this> {
    return this.sit(await this.insist('room:create', { id: 'only', ...request }));
  }

  async join(room: string): Promise<this> {
    this.isBehind = false;
    return this.sit(await this.insist('room:join', { room }));
  }

  async play(): Promise<void> {
    const { room, seat } = this;
    const random = seededRandom(this.client.token);
    const targets = shuffled(allCells(this.game.rules), random);
    while (this.game.phase !== 'ended' && this.client.socket.active) {
      const { phase, move, rules, attacks } = this.game;
      if (this.isBehind) await this.join(room);
      else if (!owes(this.game, seat)) await new Promise<void>((wake) => (this.wake = wake));
      else if (phase === 'placing') {
        this.learn((await this.insist('game:place', { room, ships: randomFleet(rules, random) })).events);
      } else {
        if (this.paceMs > 0) await delay(this.paceMs);
        const cells = [targets.find((cell) => !hasCell(attacks[seat].shots, cell))!];
        this.learn((await this.insist('game:fire', { room, move, cells })).events);
      }
    }
  }

  private sit({ snapshot }: Reply<'room:join'>): this {
    if (snapshot.room !== this.room) this.game = EMPTY_GAME;
    this.room = snapshot.room;
    this.seat = snapshot.seat!;
    this.learn(snapshot.events);
    return this;
  }

  private learn(events: GameEvent[]): void {
    this.seen.push(...events);
    for (const event of events) {
      if (event.seq === this.game.events.length) this.game = replay([event], this.game);
      else if (event.seq > this.game.events.length) this.isBehind = true;
    }
    this.wake();
  }

  async insist<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Reply<Name>> {
    while (this.client.socket.active) {
      const ack = await this.client.send(name, argument).catch(() => null);
      if (ack?.ok) return ack;
      if (ack && ack.error.code !== 'unavailable') throw new Error(`${name} was refused: ${ack.error.code}`);
      await delay(RETRY_MS);
    }
    // The test is over, and has closed this socket.
    return new Promise(() => undefined);
  }
}

/** Two bots in a new duel, not yet playing. */
export async function botDuel(
  hostSite: Site,
  guestSite = hostSite,
  request: Partial<Argument<'room:create'>> = {},
): Promise<[Bot, Bot]> {
  const host = await new Bot(hostSite).create({ mode: 'duel', preset: 'classic', ...request });
  return [host, await new Bot(guestSite).join(host.room)];
}
