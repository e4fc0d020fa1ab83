import {
  canChallenge,
  cleanLine,
  commitmentOf,
  COMPUTER_SEAT,
  GROUP_LIMITS,
  pickLanguage,
  refuse,
  resolveTournamentRules,
  TOURNAMENT_DEFAULTS,
  TOURNAMENT_LIMITS,
  type Argument,
  type Result,
  type Revealed,
  type TournamentSetup,
} from '@plouf/shared';
import {
  closesAt,
  openChallenge,
  openTournament,
  replay,
  resultOf,
  type TournamentEvent,
} from '@plouf/shared/tournament';
import { typedName, type Caller } from '../host/caller.ts';
import type { Plan } from '../host/host.ts';
import { nameOnList } from '../host/naming.ts';
import { openOnce, requestOf } from '../host/requests.ts';
import type { Services } from '../host/services.ts';
import { drawSecret } from '../rooms/computer.ts';
import type { RoomHost } from '../rooms/room-host.ts';
import { seatOf } from '../rooms/room.ts';
import { countRounds, findGroup } from '../store/reads/groups.ts';
import { flag, placeKey } from '../store/schema.ts';
import { amend, insert, revise, type Write } from '../store/writes/steps.ts';

/** Its `from` and `group` have been read as codes. */
type Request = Argument<'tournament:create'>;

/** `fleets` is null unless all have the same. */
type Draft = { events: TournamentEvent[]; fleets: Revealed[] | null; steps: Write };

function choicesOf(
  caller: Caller,
  { minutes = TOURNAMENT_DEFAULTS.minutes, names = 'chosen', typed = false, lang }: Request,
) {
  return { minutes, names, typed, language: pickLanguage([lang, caller.language]) };
}

/** Makes tournaments: a host's, a group's round, and a challenge. */
export class TournamentCreation {
  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
  ) {}

  create(caller: Caller, request: Request): Promise<Result<{ code: string }>> {
    return openOnce(this.services.store, requestOf(caller, 'tournament:', request.id), async (code) => {
      const draft = await (request.from === undefined
        ? this.draft(caller, request)
        : this.draftChallenge(caller, request, code));
      return draft.ok ? this.plan(caller, request, code, draft) : draft;
    });
  }

  private plan(
    caller: Caller,
    { title = '', from, group }: Request,
    code: string,
    { events, fleets, steps }: Draft,
  ): Result<Plan> {
    const { setup, schedule } = replay(events, { host: null, places: new Map(), barred: new Set() });
    const row = {
      code,
      format: setup.format,
      title: cleanLine(title, TOURNAMENT_LIMITS.title),
      host: caller.player,
      group_code: group ?? null,
      source: from ?? null,
      fleets: fleets && JSON.stringify(fleets),
      created_at: schedule.createdAt,
      minutes: schedule.minutes,
      started_at: schedule.startedAt,
      ends_at: schedule.endsAt,
      closes_at: closesAt(schedule),
      owes_points: 0,
      owes_skill: flag(setup.format === 'race' && !setup.challenge),
    } as const;
    return {
      ok: true,
      write: [
        insert('codes', { code, kind: 'tournament' }),
        insert('tournaments', row),
        { type: 'log', code, events },
        ...steps,
      ],
      takeIn: () => this.services.charge(caller, setup.rules.width * setup.rules.height),
    };
  }

  private async draft(caller: Caller, request: Request): Promise<Result<Draft>> {
    const { services } = this;
    const { format, fleets: choice = 'own' } = request;
    const resolved = resolveTournamentRules(format, request);
    if (!resolved.ok) return resolved;
    const { rules, preset } = resolved;
    const fit = await services.workers.checkFit(rules, caller);
    if (!fit.ok) return fit;
    const boards = format === 'race' ? (request.boards ?? TOURNAMENT_DEFAULTS.boards) : 0;
    const fleets: Revealed[] | null = format === 'race' && choice === 'same' ? [] : null;
    while (fleets && fleets.length < boards)
      fleets.push(
        ...[await drawSecret(services, { mode: 'solo', rules }, caller)].filter((fleet) => fleet !== null),
      );
    const round =
      request.group === undefined
        ? ({ ok: true, steps: [] as Write, naming: {} } as const)
        : await this.draftRound(caller, request.group);
    if (!round.ok) return round;
    const setup = {
      ...choicesOf(caller, request),
      ...round.naming,
      format,
      rules,
      preset,
      boards,
      commitments: fleets?.map(commitmentOf),
    };
    return { ok: true, events: openTournament(setup, services.now()), fleets, steps: round.steps };
  }

  private async draftRound(
    { player }: Caller,
    code: string,
  ): Promise<Result<{ steps: Write; naming: Pick<TournamentSetup, 'names' | 'language'> }>> {
    const { store, now } = this.services;
    const group = await store.read(findGroup, code);
    if (!group) return refuse('group-not-found');
    if (group.host !== player) return refuse('not-host');
    if ((await store.read(countRounds, code)) >= GROUP_LIMITS.rounds) return refuse('group-full');
    return {
      ok: true,
      steps: [revise('groups', group, { changed_at: now() })],
      naming: { names: group.naming, language: group.language },
    };
  }

  /** Whatever is wrong with the room, the answer is the same, so that it tells nothing of other people's rooms. */
  private async draftChallenge(caller: Caller, request: Request, code: string): Promise<Result<Draft>> {
    if (request.group !== undefined)
      return refuse('bad-request', 'A challenge cannot be a round: its fleet can be played beforehand.');
    const { player, bot } = caller;
    const found = await this.rooms.enterLatest(request.from ?? '', (room) => ({ ok: true, room }) as const);
    const room =
      found.ok && seatOf(found.room, player) !== null && canChallenge(found.room.game) ? found.room : null;
    const [result, fleet] = [room && resultOf(room.game), room?.game.ending?.fleets[COMPUTER_SEAT]];
    if (!room || !result || !fleet)
      return refuse(
        'wrong-phase',
        'A challenge comes from a solo game that you won, outside any tournament.',
      );
    const { rules, preset } = room.game;
    const setup = {
      ...choicesOf(caller, request),
      format: 'race' as const,
      rules,
      preset: preset ?? undefined,
      boards: 1,
      commitments: [commitmentOf(fleet)],
    };
    const [key, name, now] = [
      placeKey(code, 1),
      nameOnList(setup, typedName(request.name) ?? caller.name, []),
      this.services.now(),
    ];
    const steps = [
      insert('places', { key, owner: code, number: 1, player, name, bot: flag(bot) }),
      insert('entrants', { code, entrant: 1, place: key }),
      // Its followers ask again, and find it sealed.
      amend([room.code], now),
    ];
    return {
      ok: true,
      events: openChallenge(setup, { place: key, bot }, room.code, result, now),
      fleets: [fleet],
      steps,
    };
  }
}
