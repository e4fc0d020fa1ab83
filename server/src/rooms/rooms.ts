import { RECORD_FORMAT, refuse, replay, type GameRecord, type Result } from '@plouf/shared';
import type { Logger } from 'pino';
import { reporter, type Report } from '../report.ts';
import type { Store } from '../store/store.ts';
import { PresenceTracker } from './presence.ts';
import { Followers, type Push } from './followers.ts';
import { Computer } from './computer.ts';
import { Forgetting } from './forgetting.ts';
import { History } from './history.ts';
import { RoomCache } from './room-cache.ts';
import { LiveRooms } from './live-rooms.ts';
import { Lobby } from './lobby.ts';
import { Matchmaker } from './matchmaker.ts';
import { HEARTBEAT_MS, Peers, type Broker } from './peers.ts';
import { GameCommands } from './game-commands.ts';
import { Reactions } from './reactions.ts';
import { Seals } from './seals.ts';
import { Searches } from './searches.ts';
import { sweep } from './sweep.ts';
import { AWAKE_CHECK_MS, Uptime } from './uptime.ts';
import type { Workers } from './workers.ts';

export type Surroundings = {
  store: Store;
  workers: Workers;
  broker: Broker | null;
  push: Push;
  now: () => number;
  machineTime: () => number;
  log: Logger;
  keepDays: number | null;
};

const UPKEEP_MS = 2_000;
const SWEEP_MS = 3_600_000;

/** Puts the parts of the rooms layer together, and runs their rounds. No round holds any state of a game. */
export class Rooms {
  readonly followers: Followers;
  readonly lobby: Lobby;
  readonly matchmaker: Matchmaker;
  readonly games: GameCommands;
  readonly reactions: Reactions;
  readonly forgetting: Forgetting;
  readonly history: History;
  readonly live: LiveRooms;
  readonly peers: Peers | null;
  readonly presence: PresenceTracker;
  readonly cache: RoomCache;
  private readonly uptime: Uptime;
  private readonly seals: Seals;
  private readonly searches: Searches;
  private readonly computer: Computer;
  private readonly report: Report;
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(private readonly surroundings: Surroundings) {
    const { store, workers, broker, push, now, machineTime, log } = surroundings;
    this.report = reporter(log);
    this.presence = new PresenceTracker(now);
    this.peers = broker && new Peers(broker, this.presence, now);
    this.uptime = new Uptime(store.health, now, machineTime);
    this.followers = new Followers(this.presence, this.uptime, push);
    this.cache = new RoomCache(store, this.report);
    this.cache.on('changed', (change) => this.followers.tellEvents(change));
    this.cache.on('changed', (change) => this.peers?.tellEvents(change));
    this.cache.on('amended', (room) => this.followers.tellAmended(room));
    this.peers?.on('news', (news) => this.cache.hear(news));
    store.amendments.listen((code) => this.cache.refresh(code));
    this.computer = new Computer(this.cache, workers, now, this.report);
    this.searches = new Searches(this.cache, this.presence, this.uptime, store.isShared, now);
    this.seals = new Seals(store, now);
    this.lobby = new Lobby(store, this.cache, this.followers, this.searches, this.seals, workers, now);
    this.matchmaker = new Matchmaker(store, this.cache, this.lobby, this.searches);
    this.games = new GameCommands(store, this.cache, this.followers, this.seals, workers, now);
    this.reactions = new Reactions(this.cache, this.followers, this.seals, this.peers, now);
    this.forgetting = new Forgetting(store, this.games, this.followers, now);
    this.history = new History(store, now);
    this.live = new LiveRooms(store, this.presence, (code) => this.searches.isLeft(code), now);
  }

  get cached(): number {
    return this.cache.size;
  }

  start(): void {
    this.every(AWAKE_CHECK_MS, () => this.uptime.check());
    this.every(UPKEEP_MS, () => this.upkeep());
    this.every(SWEEP_MS, () => this.sweep());
    if (this.peers) this.every(HEARTBEAT_MS, () => this.peers?.beat());
  }

  stop(): void {
    this.timers.forEach(clearInterval);
    this.computer.stop();
  }

  async readRecord(code: string): Promise<Result<{ record: GameRecord }>> {
    const { store } = this.surroundings;
    const key = await store.findRoom(code);
    if (!key) return refuse('room-not-found');
    const { events } = await store.readLog(key.id, 0);
    if (await this.seals.isSealed(replay(events.slice(0, 1)))) return refuse('sealed');
    return { ok: true, record: { format: RECORD_FORMAT, room: code, events } };
  }

  sweep(): Promise<void> {
    return sweep(this.surroundings, this.cache, this.report);
  }

  /** Drops idle rooms, and mends whatever a lost broadcast, a failed write or a crashed worker has left undone. */
  async upkeep(): Promise<void> {
    const { store, workers } = this.surroundings;
    this.presence.prune();
    this.reactions.prune();
    workers.decay();
    this.cache.dropIdle((room) => this.followers.isFollowed(room));
    this.followers.reviewAll();
    if (store.health.isUp) for (const room of this.cache.all()) this.computer.prompt(room);
    if (!store.health.isUp && !(await store.probe())) return;
    await store.amendments.catchUp();
    await this.cache.mend(this.followers.rooms());
    await this.searches.endLeft();
  }

  /** Runs a round now and then regularly, never two at once, until `stop`. */
  every(periodMs: number, round: () => Promise<void> | void): void {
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
