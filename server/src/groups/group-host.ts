import { rankMembers, type Group, type GroupMe, type GroupReply } from '@plouf/shared';
import { dayAt, phaseOf } from '@plouf/shared/tournament';
import type { Contests } from '../contests/contests.ts';
import type { Caller } from '../host/caller.ts';
import { roleOf } from '../host/followers.ts';
import type { Freshness } from '../host/host.ts';
import type { Services } from '../host/services.ts';
import { StateHost } from '../host/state-host.ts';
import { findGroup, listRounds } from '../store/reads/groups.ts';
import { readPlaces, scheduleOf, type TournamentRow } from '../store/reads/tournaments.ts';
import type { Row } from '../store/schema.ts';

export type Place = Row<'places'>;

/** `places` has those that were removed too, and `rounds` the latest alone. */
export type GroupCopy = {
  readonly code: string;
  row: Row<'groups'>;
  places: Place[];
  rounds: TournamentRow[];
};

export const membersOf = ({ places }: GroupCopy): Place[] => places.filter(({ removed }) => !removed);

export const placeOf = ({ places }: GroupCopy, player: string | null): Place | undefined =>
  player === null ? undefined : places.find((place) => place.player === player);

export const hosts = ({ row }: GroupCopy, player: string | null): boolean =>
  player !== null && row.host === player;

export const belongsTo = (group: GroupCopy, player: string | null): boolean =>
  hosts(group, player) || placeOf(group, player) !== undefined;

/** Groups, as a kind for `Host`. A group has no log: it is rows, read again whenever their revision has moved. */
export class GroupHost extends StateHost<GroupCopy, Group> {
  constructor(
    services: Services,
    private readonly contests: Contests,
  ) {
    super(services, 'group-not-found');
  }

  follow(caller: Caller, code: string): void {
    this.followers.follow(caller, code, [roleOf(caller.player)]);
  }

  /** The one place where a pass leaves the server. */
  reply(group: GroupCopy, player: string): { ok: true } & GroupReply {
    const [host, place] = [hosts(group, player), placeOf(group, player)];
    const me: GroupMe = { host, member: place?.number ?? null, ...(place?.pass && { pass: place.pass }) };
    if (host)
      me.passes = Object.fromEntries(membersOf(group).map(({ number, pass }) => [number, pass ?? '']));
    return { ok: true, group: this.view(group, belongsTo(group, player)), me };
  }

  view(group: GroupCopy, isInside: boolean): Group {
    const { code, row, rounds } = group;
    const now = this.services.now();
    const outside = {
      code,
      title: row.title,
      names: row.naming,
      open: row.door_open === 1,
      now,
      members: [],
      rounds: [],
    };
    if (!isInside) return outside;
    const { day } = dayAt(now);
    const members = membersOf(group).map(
      ({ number, name, player, bot, points, rounds, skill, daily_day, daily_shots }) => ({
        id: number,
        name,
        online: player !== null && this.services.presence.count(code, roleOf(player)) > 0,
        ...(bot === 1 && { bot: true as const }),
        points,
        rounds,
        skill,
        daily: daily_day === day ? daily_shots : null,
      }),
    );
    return {
      ...outside,
      members: rankMembers(members),
      rounds: rounds.map((round) => ({
        code: round.code,
        title: round.title,
        format: round.format,
        phase: phaseOf(scheduleOf(round)),
        endsAt: round.ends_at,
      })),
    };
  }

  protected async load(code: string): Promise<GroupCopy | null> {
    const row = await this.services.store.read(findGroup, code);
    const group = row && { code, row: { ...row, revision: -1 }, places: [], rounds: [] };
    return group && (await this.catchUp(group)) !== 'gone' ? group : null;
  }

  protected async catchUp(group: GroupCopy): Promise<Freshness> {
    const { store, alarms, push, now } = this.services;
    const { code, places: before } = group;
    // The row comes first, so that a change between the reads leaves the copy looking older than it is, not newer.
    const row = await store.read(findGroup, code);
    if (!row) return 'gone';
    const isDue = ({ closed_at, closes_at }: TournamentRow): boolean =>
      closed_at === null && closes_at <= now();
    const isChanged = row.revision !== group.row.revision || group.rounds.some(isDue);
    if (isChanged) {
      const rounds = [];
      for (const round of await store.read(listRounds, code))
        rounds.push(isDue(round) ? await this.contests.readTournament(round.code) : round);
      Object.assign(group, {
        row,
        places: await store.read(readPlaces, code),
        rounds: rounds.filter((round) => round !== undefined),
      });
    }
    const closes = group.rounds.flatMap(({ closed_at, closes_at }) => (closed_at === null ? closes_at : []));
    alarms.set(code, Math.min(dayAt(now()).nextAt, ...closes), () => this.wake(code));
    const unseated = this.followers
      .of(code)
      .filter(({ player }) => before.some((place) => place.player === player) && !placeOf(group, player));
    push(unseated, 'group:amended', { code });
    this.pacer.mark(code);
    return isChanged ? 'changed' : 'same';
  }

  protected viewsOf(group: GroupCopy): (caller: Caller) => Group | null {
    const view = this.view(group, true);
    return ({ player }) => (belongsTo(group, player) ? view : null);
  }

  protected pushView(callers: Caller[], group: Group): void {
    this.services.push(callers, 'group:state', { group });
  }

  protected tellAmended(code: string): void {
    this.services.push(this.followers.of(code), 'group:amended', { code });
  }
}
