import {
  refuse,
  type Ack,
  type Argument,
  type Result,
  type Revealed,
  type TournamentReply,
} from '@plouf/shared';
import {
  decide,
  entryById,
  entryOf,
  isHost,
  isRace,
  listedEntries,
  mayWait,
  nameOf,
  type Entry,
  type HostCommand,
} from '@plouf/shared/tournament';
import type { GroupCommands } from '../groups/commands.ts';
import { typedName, type Caller } from '../host/caller.ts';
import { drawCode } from '../host/chance.ts';
import { roleOf } from '../host/followers.ts';
import { NOTHING_TO_WRITE, type Plan } from '../host/host.ts';
import { nameOnList } from '../host/naming.ts';
import { answering, findAnswered, requestOf } from '../host/requests.ts';
import type { Services } from '../host/services.ts';
import { drawSecret } from '../rooms/computer.ts';
import { applicantOf, type Lobby } from '../rooms/lobby.ts';
import { parseStored } from '../store/reads/log.ts';
import { flag, placeKey } from '../store/schema.ts';
import { amend, insert, revise, update } from '../store/writes/steps.ts';
import { eventSteps, type TournamentCopy } from './copy.ts';
import { roomStep, type Matches } from './matches.ts';
import type { TournamentHost } from './tournament-host.ts';
import { waitingRole } from './views.ts';

type Answer = Promise<Result<TournamentReply>>;

const takenNames = ({ state }: TournamentCopy, except?: Entry): string[] =>
  listedEntries(state).flatMap((entry) => (entry === except ? [] : nameOf(state, entry)));

/** The `tournament:` commands that name a tournament: adds chance and presence, and lets the engine decide. */
export class TournamentCommands {
  constructor(
    private readonly services: Services,
    private readonly tournaments: TournamentHost,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly groups: GroupCommands,
  ) {}

  watch(caller: Caller, code: string, { brief }: { brief?: boolean } = {}): Answer {
    return this.tournaments.enterLatest(code, (copy) => {
      this.tournaments.follow(caller, code, brief ?? false);
      return this.tournaments.reply(copy, caller);
    });
  }

  join(caller: Caller, code: string, { name, brief }: Argument<'tournament:join'>): Answer {
    const { tournaments } = this;
    return tournaments.enterLatest(code, async (copy) => {
      const outcome = await tournaments.settle(copy, () => this.planEntry(caller, copy, name));
      if (!outcome.ok) return outcome;
      tournaments.follow(caller, code, brief);
      return tournaments.reply(copy, caller);
    });
  }

  async next(caller: Caller, code: string): Promise<Ack<'tournament:next'>> {
    const { tournaments, services } = this;
    let board: string | undefined;
    const answer = await tournaments.enterLatest(code, async (copy) => {
      const { state } = copy;
      const outcome = await tournaments.settle(copy, () => this.planBoard(caller, copy));
      if (!outcome.ok) return outcome;
      if (outcome.write.length > 0)
        services.charge(caller, state.setup.rules.width * state.setup.rules.height);
      const entry = entryOf(state, caller.player);
      if (!entry) return refuse('removed');
      tournaments.follow(caller, code);
      if (mayWait(state, entry, services.now()))
        tournaments.followers.follow(caller, code, [roleOf(caller.player), waitingRole(entry)]);
      if (isRace(state)) board = entry.matches.at(-1)?.room;
      return tournaments.reply(copy, caller);
    });
    if (!answer.ok || board === undefined) return answer;
    const seating = await this.lobby.join(applicantOf(caller), board);
    return seating.ok ? { ...answer, snapshot: seating.snapshot } : seating;
  }

  govern(caller: Caller, code: string, command: HostCommand): Answer {
    return this.change(caller, code, (copy) => {
      const decision = decide(copy.state, { ...command, player: caller.player }, this.services.now());
      if (!decision.ok) return decision;
      const write = eventSteps(copy, decision.events);
      // Somebody may have taken their name meanwhile.
      const back =
        command.type === 'readmit' &&
        write.length > 0 &&
        copy.row.group_code === null &&
        entryById(copy.state, command.entrant);
      return {
        ok: true,
        write: back ? [...write, ...this.renaming(copy, back, nameOf(copy.state, back), 'chosen')] : write,
      };
    });
  }

  async rename(caller: Caller, code: string, { entrant, name, id }: Argument<'tournament:rename'>): Answer {
    const { store, names } = this.services;
    const request = requestOf(caller, `rename:${code}`, id);
    return this.change(caller, code, async (copy) => {
      const { state, row } = copy;
      const [entry, wanted] = [entryById(state, entrant), typedName(name)];
      if (!isHost(state, caller.player)) return refuse('not-host');
      if (!entry) return refuse('not-entered');
      if (row.group_code !== null) {
        const member = Number(entry.place.slice(row.group_code.length + 1));
        const renamed = await this.groups.rename(caller, row.group_code, {
          code: row.group_code,
          member,
          name,
          id,
        });
        return renamed.ok ? NOTHING_TO_WRITE : renamed;
      }
      if (!wanted && state.setup.names === 'chosen' && names === 'chosen')
        return refuse('bad-request', 'Nothing of this name would show.');
      if (await findAnswered(store, request)) return NOTHING_TO_WRITE;
      return {
        ok: true,
        write: [
          revise('tournaments', row),
          ...answering(request, code),
          ...this.renaming(copy, entry, wanted, state.setup.names, true),
        ],
      };
    });
  }

  /** For `player:rename`: in a challenge, or before the start where names are chosen and the host has not given one. */
  renameSelf(caller: Caller, code: string, name: string): Answer {
    return this.change(caller, code, (copy) => {
      const { state, row } = copy;
      const entry = entryOf(state, caller.player);
      const isFree =
        state.setup.challenge ??
        (row.group_code === null && row.started_at === null && row.closed_at === null);
      if (!entry || !isFree || state.setup.names !== 'chosen' || state.roster.places.get(entry.place)?.given)
        return NOTHING_TO_WRITE;
      if (nameOf(state, entry) === name) return NOTHING_TO_WRITE;
      return { ok: true, write: [revise('tournaments', row), ...this.renaming(copy, entry, name, 'chosen')] };
    });
  }

  private renaming(
    copy: TournamentCopy,
    entry: Entry,
    wanted: string | undefined,
    names: 'chosen' | 'generated',
    isGiven = false,
  ): Plan['write'] {
    const name = nameOnList(
      { ...copy.state.setup, names },
      wanted,
      takenNames(copy, names === 'chosen' && wanted ? entry : undefined),
    );
    return [
      update('places', { key: entry.place }, { name, ...(isGiven && { given: 1 }) }),
      amend([entry.place], this.services.now()),
    ];
  }

  private async planEntry(
    caller: Caller,
    copy: TournamentCopy,
    name: string | undefined,
  ): Promise<Result<Plan>> {
    const { code, state, row } = copy;
    const { player, bot } = caller;
    const enter = (place: string) => decide(state, { type: 'join', player, place, bot }, this.services.now());
    const number = state.entries.length + 1;
    const key = placeKey(code, number);
    const decision = enter(key);
    if (!decision.ok || decision.events.length === 0) return decision.ok ? NOTHING_TO_WRITE : decision;
    if (row.group_code === null) {
      const free = nameOnList(state.setup, typedName(name) ?? caller.name, takenNames(copy));
      const place = insert('places', { key, owner: code, number, player, name: free, bot: flag(bot) });
      return { ok: true, write: [...eventSteps(copy, decision.events), place] };
    }
    const member = await this.groups.letIn(caller, row.group_code, name);
    if (!member.ok) return member;
    const place = placeKey(row.group_code, member.me.member ?? 0);
    // The place may have entered under another token, since this copy was read.
    const asMember = state.entries.some((entry) => entry.place === place) ? refuse('removed') : enter(place);
    return asMember.ok ? { ok: true, write: eventSteps(copy, asMember.events) } : asMember;
  }

  private async planBoard(caller: Caller, copy: TournamentCopy): Promise<Result<Plan>> {
    const { state, row } = copy;
    const [room, now, entry] = [drawCode(), this.services.now(), entryOf(state, caller.player)];
    const decision = decide(state, { type: 'next', player: caller.player, room }, now);
    if (!decision.ok) return decision;
    if (decision.events.length === 0 || !entry) return NOTHING_TO_WRITE;
    const fleet =
      row.fleets === null
        ? await drawSecret(this.services, { mode: 'solo', rules: state.setup.rules }, caller)
        : parseStored<Revealed[]>(row.fleets, 'A race')[entry.matches.length];
    return {
      ok: true,
      write: [...eventSteps(copy, decision.events), roomStep(copy, { room, entries: [entry], fleet }, now)],
    };
  }

  private async change(
    caller: Caller,
    code: string,
    judge: (copy: TournamentCopy) => Result<Plan> | Promise<Result<Plan>>,
  ): Answer {
    const { tournaments } = this;
    const outcome = await tournaments.enterLatest(code, async (copy) => {
      const settled = await tournaments.settle(copy, () => judge(copy));
      if (settled.ok) await this.matches.resignRemoved(copy);
      return settled;
    });
    if (!outcome.ok) return outcome;
    await this.services.store.amendments.catchUp();
    // Entering again reads the result of any such resignation.
    return tournaments.enterLatest(code, (copy) => tournaments.reply(copy, caller));
  }
}
