import { Contests } from '../contests/contests.ts';
import { DayCommands } from '../days/commands.ts';
import { DayHost } from '../days/day-host.ts';
import { GroupCommands } from '../groups/commands.ts';
import { GroupHost } from '../groups/group-host.ts';
import { HEARTBEAT_MS } from '../host/peers.ts';
import type { Services } from '../host/services.ts';
import { Forgetting } from '../players/forgetting.ts';
import { History } from '../players/history.ts';
import { Computer } from '../rooms/computer.ts';
import { GameCommands } from '../rooms/game-commands.ts';
import { LiveRooms } from '../rooms/live-rooms.ts';
import { Lobby } from '../rooms/lobby.ts';
import { Matchmaker } from '../rooms/matchmaker.ts';
import { Reactions } from '../rooms/reactions.ts';
import { RoomHost } from '../rooms/room-host.ts';
import { Searches } from '../rooms/searches.ts';
import { VoteCounter } from '../rooms/votes.ts';
import { TournamentCommands } from '../tournaments/commands.ts';
import { TournamentCreation } from '../tournaments/creation.ts';
import { Marks } from '../tournaments/marks.ts';
import { Matches } from '../tournaments/matches.ts';
import { TournamentRecords } from '../tournaments/records.ts';
import { TournamentHost } from '../tournaments/tournament-host.ts';
import { sweep } from './sweep.ts';

const TICK_MS = 250;
const UPKEEP_MS = 2_000;
const SWEEP_MS = 3_600_000;

export type Site = ReturnType<typeof assembleSite>;

/** Puts together all that lies between the network and the store, with its chores. No chore holds any state. */
export function assembleSite(services: Services, keepDays: number | null) {
  const { store, workers, presence, peers, uptime, alarms, now, report } = services;
  const contests = new Contests(services);
  const rooms = new RoomHost(services, contests);
  const tournaments = new TournamentHost(services, contests);
  const days = new DayHost(services, contests);
  const groups = new GroupHost(services, contests);
  const hosts = [rooms, tournaments, days, groups];

  const computer = new Computer(services, rooms);
  const searches = new Searches(services, rooms);
  const lobby = new Lobby(services, rooms, contests, searches);
  const games = new GameCommands(services, rooms, contests);
  const reactions = new Reactions(services, rooms, contests);
  const votes = new VoteCounter(services, rooms, contests);
  const groupCommands = new GroupCommands(services, groups);
  const matches = new Matches(services, tournaments, rooms);
  const marks = new Marks(services, tournaments);
  const tournamentCommands = new TournamentCommands(services, tournaments, matches, lobby, groupCommands);
  const timers: NodeJS.Timeout[] = [];

  const catchUp = (): void => void store.amendments.catchUp().catch((error: unknown) => report(error, {}));
  store.on('amended', catchUp);
  peers?.on('amended', catchUp);
  store.on('amended', () => peers?.send({ type: 'amended' }));
  store.on('changed', (code) => peers?.tellChange(code));

  /** Drops what is idle, and mends whatever a lost note, a failed write or a crashed worker has left undone. */
  async function upkeep(): Promise<void> {
    for (const each of [presence, reactions, votes]) each.prune();
    workers.decay();
    rooms.audience.reviewAll();
    if (!store.health.isUp && !(await store.probe())) return;
    for (const room of rooms.copies()) computer.prompt(room);
    await store.amendments.catchUp();
    await uptime.pulse();
    for (const host of hosts) await host.upkeep();
    await contests.closeDue();
    matches.upkeep();
    marks.payAll();
    await searches.endLeft();
  }

  async function tick(): Promise<void> {
    await uptime.account();
    alarms.ring(now());
  }

  async function tidy(): Promise<void> {
    await contests.closeDue();
    await sweep(services, rooms, keepDays);
  }

  /** Runs a chore now and then regularly, never two at once. */
  function every(periodMs: number, chore: () => Promise<void> | void): void {
    let running: Promise<void> | null = null;
    const run = (): void => {
      running ??= Promise.resolve()
        .then(chore)
        .catch((error: unknown) => report(error, {}))
        .finally(() => (running = null));
    };
    timers.push(setInterval(run, periodMs).unref());
    run();
  }

  return {
    ...{ services, contests, hosts, rooms, tournaments, days, groups },
    ...{ lobby, games, reactions, votes, groupCommands, tournamentCommands, upkeep, sweep: tidy },
    matchmaker: new Matchmaker(services, rooms, lobby, searches),
    live: new LiveRooms(store, presence, (code) => searches.isLeft(code), now),
    creation: new TournamentCreation(services, rooms),
    records: new TournamentRecords(store, tournaments),
    dayCommands: new DayCommands(services, days, contests, lobby),
    history: new History(services, rooms, contests, tournamentCommands),
    forgetting: new Forgetting(services, rooms, games, groups),
    start(): void {
      every(TICK_MS, tick);
      every(UPKEEP_MS, upkeep);
      every(SWEEP_MS, tidy);
      if (peers) every(HEARTBEAT_MS, () => peers.beat());
    },
    stop(): void {
      timers.forEach(clearInterval);
      computer.stop();
    },
  };
}
