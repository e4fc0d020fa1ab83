import { EventEmitter } from 'node:events';
import type { Tournament, TournamentReply } from '@plouf/shared';
import { entryOf, evolve, replay, type Roster } from '@plouf/shared/tournament';
import type { Contests, TournamentHeader } from '../contests/contests.ts';
import type { Caller } from '../host/caller.ts';
import { roleOf } from '../host/followers.ts';
import type { Freshness } from '../host/host.ts';
import type { Services } from '../host/services.ts';
import { StateHost } from '../host/state-host.ts';
import { readBarred, readEntrants, readEvents, readPlaces } from '../store/reads/tournaments.ts';
import type { TournamentCopy } from './copy.ts';
import { briefView, fullView, ownView, viewpointOf, type Viewpoint } from './views.ts';

/** Tournaments, as a kind for `Host`. */
export class TournamentHost extends StateHost<TournamentCopy, Tournament> {
  /** Something was stored, or somebody came or went: a pairing or a resignation may be due. */
  readonly events = new EventEmitter<{ stirred: [TournamentCopy] }>();
  /** The sockets that asked for the first three entrants and their own line alone. */
  private readonly brief = new WeakSet<Caller>();

  constructor(
    services: Services,
    private readonly contests: Contests,
  ) {
    super(services, 'tournament-not-found');
  }

  /** A socket keeps the roles that it had here, such as waiting. */
  follow(caller: Caller, code: string, brief?: boolean): void {
    const roles = this.followers.rolesIn(code, caller);
    if (brief ?? (roles.length > 0 && this.brief.has(caller))) this.brief.add(caller);
    else this.brief.delete(caller);
    if (roles.length === 0) this.followers.follow(caller, code, [roleOf(caller.player)]);
  }

  view(copy: TournamentCopy, player: string | null): Tournament {
    return fullView(this.services, copy, viewpointOf(copy, player));
  }

  reply(copy: TournamentCopy, caller: Caller): { ok: true } & TournamentReply {
    return {
      ok: true,
      tournament: this.viewsOf(copy)(caller),
      me: ownView(this.services, copy, caller.player),
    };
  }

  /** A group's code stands for its rounds too. */
  override wake(code: string): void {
    super.wake(code);
    for (const followed of this.followers.codes())
      if (this.peek(followed)?.row.group_code === code) super.wake(followed);
  }

  protected async load(code: string): Promise<TournamentCopy | null> {
    const row = await this.contests.readTournament(code);
    if (!row) return null;
    const state = replay(await this.services.store.read(readEvents, row, 0), {
      host: null,
      places: new Map(),
      barred: new Set(),
    });
    const copy = { code, row: { ...row, revision: -1 }, state, skills: null };
    await this.takeIn(copy, row);
    return copy;
  }

  protected async catchUp(copy: TournamentCopy): Promise<Freshness> {
    const row = await this.contests.readTournament(copy.code);
    return row ? this.takeIn(copy, row) : 'gone';
  }

  protected override tellPresence(code: string): void {
    super.tellPresence(code);
    const copy = this.peek(code);
    if (copy) this.events.emit('stirred', copy);
  }

  protected viewsOf(copy: TournamentCopy): (caller: Caller) => Tournament {
    const views: Partial<Record<Viewpoint, Tournament>> = {};
    return (caller) => {
      const viewpoint = viewpointOf(copy, caller.player);
      const view = (views[viewpoint] ??= fullView(this.services, copy, viewpoint));
      return this.brief.has(caller) ? briefView(view, entryOf(copy.state, caller.player)?.id) : view;
    };
  }

  protected pushView(callers: Caller[], tournament: Tournament): void {
    this.services.push(callers, 'tournament:state', { tournament });
  }

  protected tellAmended(code: string): void {
    this.services.push(this.followers.of(code), 'tournament:amended', { code });
  }

  private async takeIn(copy: TournamentCopy, row: TournamentHeader): Promise<Freshness> {
    const { store, alarms } = this.services;
    const { code, state } = copy;
    if (row.closed_at === null) alarms.set(code, row.closes_at, () => this.wake(code));
    else alarms.clear(code);
    const isRevised = row.revision !== copy.row.revision || row.group_revision !== copy.row.group_revision;
    if (!isRevised && row.length === state.length) return 'same';
    if (isRevised) {
      const isSkilled = row.format === 'race' && row.source === null && !row.owes_skill;
      copy.skills = isSkilled
        ? new Map((await store.read(readEntrants, code)).map(({ entrant, skill }) => [entrant, skill]))
        : null;
      state.roster = await this.readRoster(row);
    }
    while (state.length < row.length) evolve(state, await store.read(readEvents, row, state.length));
    copy.row = row;
    this.pacer.mark(code);
    this.events.emit('stirred', copy);
    return 'changed';
  }

  private async readRoster({ code, host, group_code }: TournamentHeader): Promise<Roster> {
    const { store } = this.services;
    const places = await store.read(readPlaces, group_code ?? code);
    return {
      host,
      places: new Map(places.map((place) => [place.key, place])),
      barred: await store.read(readBarred, code),
    };
  }
}
