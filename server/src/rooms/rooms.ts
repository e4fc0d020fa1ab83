import {
  RECORD_FORMAT,
  refuse,
  type Ack,
  type Argument,
  type GameRecord,
  type ListedRoom,
} from '@plouf/shared';
import type { Logger } from 'pino';
import { reporter, type Report } from '../report.ts';
import type { Store } from '../store/store.ts';
import { Attendance } from './attendance.ts';
import { Audience, type Push } from './audience.ts';
import type { Caller } from './caller.ts';
import { Computer } from './computer.ts';
import { Ledger } from './ledger.ts';
import { Lobby } from './lobby.ts';
import { Matchmaker } from './matchmaker.ts';
import { HEARTBEAT_MS, Peers, type Broker } from './peers.ts';
import { Referee } from './referee.ts';
import type { Room } from './room.ts';
import { sweep } from './sweep.ts';
import type { Workers } from './workers.ts';

export type Surroundings = {
  store: Store;
  workers: Workers;
  broker: Broker | null;
  push: Push;
  now: () => number;
  log: Logger;
};

const UPKEEP_MS = 2_000;
const SWEEP_MS = 3_600_000;
/** A room that nobody follows stays a little, for the bot that plays without following and the page that reloads. */
const KEPT_ROUNDS = 3;
const LIVE_SHOWN = 100;
const LIVE_CONSIDERED = 300;

/** Puts the parts of the rooms layer together, and runs their rounds. No round holds any state of a game. */
export class Rooms {
  readonly audience: Audience;
  readonly lobby: Lobby;
  readonly matchmaker: Matchmaker;
  readonly referee: Referee;
  readonly peers: Peers | null;
  private readonly attendance: Attendance;
  private readonly ledger: Ledger;
  private readonly computer: Computer;
  private readonly report: Report;
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(private readonly surroundings: Surroundings) {
    const { store, workers, broker, push, now, log } = surroundings;
    this.report = reporter(log);
    this.attendance = new Attendance(now);
    this.peers = broker && new Peers(broker, this.attendance, now);
    this.audience = new Audience(this.attendance, store.health, this.peers, push);
    this.ledger = new Ledger(store, this.audience, this.peers);
    this.computer = new Computer(this.ledger, workers, now, this.report);
    this.lobby = new Lobby(store, this.ledger, this.audience, workers, now);
    this.matchmaker = new Matchmaker(store, this.ledger, this.lobby, this.attendance, now);
    this.referee = new Referee(this.ledger, this.audience, workers, now);

    this.ledger.onChange = (room) => this.computer.prompt(room);
    this.attendance.onChange = (code) => {
      const room = this.ledger.rooms.get(code);
      if (room) this.audience.reviewAttendance(room);
    };
    if (this.peers) {
      this.peers.onNews = (news) =>
        void this.ledger.hear(news).catch((error) => this.report(error, { room: news.code }));
    }
  }

  get cached(): number {
    return this.ledger.rooms.size;
  }

  start(): void {
    this.every(UPKEEP_MS, () => this.upkeep());
    this.every(SWEEP_MS, () => this.sweep());
    if (this.peers) this.every(HEARTBEAT_MS, () => this.peers?.beat());
  }

  stop(): void {
    this.timers.forEach(clearInterval);
    this.computer.stop();
  }

  /** The newest listed rooms, those with a player online first. */
  async listLive(): Promise<ListedRoom[]> {
    const online = ({ room }: ListedRoom): number => {
      const [host, guest] = this.attendance.total(room);
      return Math.min(host + guest, 1);
    };
    const rooms = await this.surroundings.store.listLive(LIVE_CONSIDERED);
    return rooms.sort((a, b) => online(b) - online(a)).slice(0, LIVE_SHOWN);
  }

  async listGames(
    { player }: Caller,
    { before, active = false }: Argument<'player:games'>,
  ): Promise<Ack<'player:games'>> {
    if (typeof before === 'string' && !/^\d{1,15}$/.test(before)) {
      return refuse('bad-request', 'Wrong value for before: expected the `next` of the previous page.');
    }
    const beforeId = typeof before === 'string' ? Number(before) : null;
    return { ok: true, ...(await this.surroundings.store.listGames({ player, beforeId, active })) };
  }

  async readRecord(code: string): Promise<GameRecord | null> {
    const { store } = this.surroundings;
    const key = await store.findRoom(code);
    return key && { format: RECORD_FORMAT, room: code, events: (await store.readLog(key.id, 0)).events };
  }

  sweep(): Promise<void> {
    return sweep(this.surroundings.store, this.ledger, this.surroundings.now, this.report);
  }

  /** Drops idle rooms, and mends whatever a lost broadcast, a failed write or a crashed worker has left undone. */
  async upkeep(): Promise<void> {
    const { store, workers } = this.surroundings;
    this.attendance.prune();
    workers.decay();
    const unsure = new Map<number, Room>();
    for (const room of this.ledger.rooms.values()) {
      const isUnused = room.followers.size === 0 && room.queue.isIdle;
      if (isUnused && (room.idleRounds++ >= KEPT_ROUNDS || !room.key)) this.ledger.rooms.delete(room.code);
      if (room.key && room.followers.size > 0 && (store.isShared || room.doubtful))
        unsure.set(room.key.id, room);
      this.audience.review(room);
      if (store.health.isUp) this.computer.prompt(room);
    }
    if (!store.health.isUp && !(await store.probe())) return;
    if (unsure.size === 0) return;
    const heads = [...unsure].map(([id, room]): [number, number] => [id, room.game.events.length]);
    for (const id of await store.findAhead(heads)) {
      const room = unsure.get(id);
      room?.queue
        .run(() => this.ledger.catchUp(room))
        .catch((error) => this.report(error, { room: room.code }));
    }
  }

  /** Runs a round now and then regularly, never two at once. */
  private every(periodMs: number, round: () => Promise<void> | void): void {
    let running = false;
    const run = (): void => {
      if (running) return;
      running = true;
      Promise.resolve()
        .then(round)
        .catch((error) => this.report(error, {}))
        .finally(() => (running = false));
    };
    this.timers.push(setInterval(run, periodMs).unref());
    run();
  }
}
