import {
  cleanLine,
  parsePass,
  pickLanguage,
  refuse,
  TOURNAMENT_LIMITS,
  type Argument,
  type GroupReply,
  type Result,
} from '@plouf/shared';
import { typedName, type Caller } from '../host/caller.ts';
import { NOTHING_TO_WRITE, type Plan } from '../host/host.ts';
import { answering, findAnswered, openOnce, requestOf } from '../host/requests.ts';
import type { Services } from '../host/services.ts';
import type { Request } from '../store/reads/codes.ts';
import { findPass } from '../store/reads/groups.ts';
import { flag } from '../store/schema.ts';
import { amend, insert, update } from '../store/writes/steps.ts';
import { hosts, membersOf, placeOf, type GroupCopy, type GroupHost, type Place } from './group-host.ts';
import { changing, drawPass, nameIn, planPlaces, planRemoval } from './places.ts';

type Answer = Promise<Result<GroupReply>>;
type Planning = Result<Plan> | Promise<Result<Plan>>;

/** The `group:` commands. */
export class GroupCommands {
  constructor(
    private readonly services: Services,
    private readonly groups: GroupHost,
  ) {}

  async create(caller: Caller, { title = '', names = 'chosen', lang, id }: Argument<'group:create'>): Answer {
    const { store, charge, now } = this.services;
    const opened = await openOnce(store, requestOf(caller, 'group:', id), (code) => ({
      ok: true,
      write: [
        insert('codes', { code, kind: 'group' }),
        insert('groups', {
          code,
          title: cleanLine(title, TOURNAMENT_LIMITS.title),
          host: caller.player,
          naming: this.services.names === 'generated' ? 'generated' : names,
          language: pickLanguage([lang, caller.language]),
          door_open: 1,
          created_at: now(),
          changed_at: now(),
        }),
      ],
      takeIn: () => charge(caller, 0),
    }));
    return opened.ok ? this.watch(caller, opened.code) : opened;
  }

  watch(caller: Caller, code: string): Answer {
    return this.change(caller, code, () => NOTHING_TO_WRITE, { follows: true });
  }

  join(caller: Caller, code: string, { name }: Argument<'group:join'>): Answer {
    return this.change(caller, code, (group) => this.planEntry(caller, group, name), { follows: true });
  }

  /** Gives a newcomer a place, on their way into a round. */
  letIn(caller: Caller, code: string, name: string | undefined): Answer {
    return this.change(caller, code, (group) => this.planEntry(caller, group, name));
  }

  async takePlace(caller: Caller, typed: string): Answer {
    const { store, now } = this.services;
    const pass = parsePass(typed);
    const code = pass && (await store.read(findPass, pass));
    if (!code) return refuse('group-not-found');
    const take = (group: GroupCopy): Planning => {
      const [place, held] = [group.places.find((each) => each.pass === pass), placeOf(group, caller.player)];
      if (!place) return refuse('group-not-found');
      if (place === held) return NOTHING_TO_WRITE;
      return changing(
        group,
        now(),
        update('places', { owner: code, player: caller.player }, { player: null }),
        update('places', { key: place.key }, { player: caller.player, bot: flag(caller.bot) }),
        amend(held ? [held.key, place.key] : [place.key], now()),
      );
    };
    return this.change(caller, code, take, { follows: true });
  }

  release(caller: Caller, code: string): Answer {
    return this.change(caller, code, (group) => {
      const place = placeOf(group, caller.player);
      return place ? this.planUpdate(group, place, { player: null }) : NOTHING_TO_WRITE;
    });
  }

  add(caller: Caller, code: string, { names, id }: Argument<'group:add'>): Answer {
    const { services } = this;
    const add = (group: GroupCopy): Planning => {
      if (!hosts(group, caller.player)) return refuse('not-host');
      const plan = planPlaces(group, names.map(typedName), null, services.now());
      if (plan.ok) plan.write.push(update('groups', { code }, { door_open: 0 }));
      return plan;
    };
    return this.change(caller, code, add, {
      request: requestOf(caller, `add:${code}`, id),
      cells: names.length,
    });
  }

  door(caller: Caller, code: string, { open }: Argument<'group:door'>): Answer {
    return this.change(caller, code, (group) =>
      hosts(group, caller.player)
        ? changing(group, this.services.now(), update('groups', { code }, { door_open: flag(open) }))
        : refuse('not-host'),
    );
  }

  rename(caller: Caller, code: string, { member, name, id }: Argument<'group:rename'>): Answer {
    const rename = (group: GroupCopy, place: Place): Planning => {
      const [isHost, wanted] = [hosts(group, caller.player), typedName(name)];
      if (!isHost && place.given) return refuse('not-host');
      if (!wanted && group.row.naming === 'chosen' && this.services.names === 'chosen')
        return refuse('bad-request', 'Nothing of this name would show.');
      const others = membersOf(group).flatMap((each) =>
        each === place && wanted && group.row.naming === 'chosen' ? [] : each.name,
      );
      return this.planUpdate(group, place, { name: nameIn(group, wanted, others), given: flag(isHost) });
    };
    return this.change(caller, code, this.aboutMember(caller, member, rename), {
      request: requestOf(caller, `rename:${code}`, id),
    });
  }

  renew(caller: Caller, code: string, { member, id }: Argument<'group:renew'>): Answer {
    const renew = (group: GroupCopy, place: Place): Planning =>
      hosts(group, caller.player)
        ? this.planUpdate(group, place, { pass: drawPass(), player: null })
        : refuse('not-host');
    return this.change(caller, code, this.aboutMember(caller, member, renew), {
      request: requestOf(caller, `renew:${code}`, id),
    });
  }

  remove(caller: Caller, code: string, { member }: Argument<'group:remove'>): Answer {
    const remove = this.aboutMember(caller, member, (group, place) =>
      planRemoval(this.services, group, place),
    );
    // A member who removed themself can no longer be told from a stranger, and must be able to ask again.
    const isDone = ({ places }: GroupCopy): boolean =>
      places.some(({ number, removed }) => number === member && removed);
    return this.change(caller, code, (group) => (isDone(group) ? NOTHING_TO_WRITE : remove(group)));
  }

  private planEntry(caller: Caller, group: GroupCopy, name: string | undefined): Planning {
    if (placeOf(group, caller.player)) return NOTHING_TO_WRITE;
    if (!group.row.door_open) return refuse('door-closed');
    return planPlaces(group, [typedName(name) ?? caller.name], caller, this.services.now());
  }

  private planUpdate(group: GroupCopy, { key }: Place, set: Partial<Place>): Planning {
    const now = this.services.now();
    return changing(group, now, update('places', { key }, set), amend([key], now));
  }

  /** For what the host may do to anyone, and a member to themself at most. */
  private aboutMember(
    { player }: Caller,
    member: number,
    judge: (group: GroupCopy, place: Place) => Planning,
  ): (group: GroupCopy) => Planning {
    return (group) => {
      if (!hosts(group, player) && placeOf(group, player)?.number !== member) return refuse('not-host');
      const place = membersOf(group).find(({ number }) => number === member);
      return place ? judge(group, place) : refuse('not-entered');
    };
  }

  private async change(
    caller: Caller,
    code: string,
    judge: (group: GroupCopy) => Planning,
    {
      follows = false,
      request = null,
      cells,
    }: { follows?: boolean; request?: Request | null; cells?: number } = {},
  ): Answer {
    const { groups, services } = this;
    const answer = await groups.enterLatest(code, async (group) => {
      const outcome = await groups.settle(group, async () => {
        if (await findAnswered(services.store, request)) return NOTHING_TO_WRITE;
        const plan = await judge(group);
        return plan.ok ? { ...plan, write: [...answering(request, code), ...plan.write] } : plan;
      });
      if (!outcome.ok) return outcome;
      if (cells !== undefined && outcome.write.length > 0) services.charge(caller, cells);
      if (follows) groups.follow(caller, code);
      return groups.reply(group, caller.player);
    });
    // The rooms of a place that has changed hands know it before the answer goes out.
    if (answer.ok) await services.store.amendments.catchUp();
    return answer;
  }
}
