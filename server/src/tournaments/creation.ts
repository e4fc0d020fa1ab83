import {
  canChallenge,
  cleanLine,
  commitmentOf,
  COMPUTER_SEAT,
  DAILY_PRESET,
  pickLanguage,
  refuse,
  replay,
  resolveTournamentRules,
  TOURNAMENT_DEFAULTS,
  TOURNAMENT_LIMITS,
  type Argument,
  type Result,
  type Revealed,
  type TournamentSetup,
} from '@plouf/shared';
import { openChallenge, openTournament, resultOf, type TournamentEvent } from '@plouf/shared/tournament';
import { digest, type Caller } from '../rooms/caller.ts';
import { drawCode, drawSalt } from '../rooms/chance.ts';
import type { Workers } from '../rooms/workers.ts';
import type { Store } from '../store/store.ts';
import { dayAt } from './days.ts';
import { newcomerOf } from './newcomer.ts';

type Request = Argument<'tournament:create'>;
type Draft = { events: TournamentEvent[]; fleets: Revealed[] };
type Created = Result<{ code: string }>;

const MAX_ATTEMPTS = 5;

function choicesOf(caller: Caller, request: Request) {
  const {
    title = '',
    minutes = TOURNAMENT_DEFAULTS.minutes,
    names = 'chosen',
    typed = false,
    lang,
  } = request;
  return {
    title: cleanLine(title, TOURNAMENT_LIMITS.title),
    minutes,
    names,
    typed,
    language: pickLanguage([lang, caller.language]),
  };
}

/** Makes tournaments: a host's, a challenge, and the daily board. */
export class TournamentCreation {
  constructor(
    private readonly store: Store,
    private readonly workers: Workers,
    private readonly now: () => number,
  ) {}

  /** `from` is the request's room, once its code has been read. */
  create(caller: Caller, request: Request, from: string | null): Promise<Created> {
    const key = request.id === undefined ? null : { host: caller.player, request: digest(request.id) };
    return this.findOrOpen(key, () =>
      request.from === undefined
        ? this.draft(caller, request, { host: caller.player })
        : this.draftChallenge(caller, request, from),
    );
  }

  /** Today's board is drawn when it is first asked for. */
  daily(caller: Caller): Promise<Created> {
    const daily = dayAt(this.now());
    const request = { format: 'race', preset: DAILY_PRESET, boards: 1, minutes: 24 * 60 } as const;
    return this.findOrOpen({ day: daily.day }, () => this.draft(caller, request, { host: null, daily }));
  }

  private async findOrOpen(
    key: { day: string } | { host: string; request: string } | null,
    draft: () => Promise<Result<Draft>>,
  ): Promise<Created> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const known = key && (await this.store.tournaments.find(key));
      if (known) return { ok: true, code: known.code };
      const drafted = await draft();
      if (!drafted.ok) return drafted;
      const { events, fleets } = drafted;
      const code = drawCode();
      const request = key && 'request' in key ? key.request : null;
      if (await this.store.committer.commit({ code, request, events, fleets })) return { ok: true, code };
    }
    return refuse('unavailable');
  }

  private async draft(
    caller: Caller,
    request: Request,
    origin: Pick<TournamentSetup, 'host' | 'daily'>,
  ): Promise<Result<Draft>> {
    const { format, boards = TOURNAMENT_DEFAULTS.boards } = request;
    const resolved = resolveTournamentRules(format, request);
    if (!resolved.ok) return resolved;
    const { rules, preset } = resolved;
    const fit = await this.workers.checkFit(rules, caller);
    if (!fit.ok) return fit;
    const fleets: Revealed[] = [];
    while (format === 'race' && fleets.length < boards) {
      fleets.push({ ships: await this.workers.hideFleet(rules, caller), salt: drawSalt() });
    }
    const setup = {
      ...choicesOf(caller, request),
      ...origin,
      format,
      rules,
      preset,
      commitments: fleets.map(commitmentOf),
    };
    return { ok: true, events: openTournament(setup, this.now()), fleets };
  }

  /** Whatever is wrong with the room, the answer is the same, so that it tells nothing of other people's rooms. */
  private async draftChallenge(
    caller: Caller,
    request: Request,
    room: string | null,
  ): Promise<Result<Draft>> {
    const refusal = refuse(
      'wrong-phase',
      'A challenge comes from a solo game that you won, outside any tournament.',
    );
    const key = room === null ? null : await this.store.findRoom(room);
    if (room === null || !key) return refusal;
    if (!(await this.store.readSeats(key.id)).some(({ player }) => player === caller.player)) return refusal;
    const { events } = await this.store.readLog(key.id, 0);
    const [game, result] = [replay(events), resultOf(events)];
    const fleet = game.ending?.fleets[COMPUTER_SEAT];
    if (!canChallenge(game) || !result || !fleet) return refusal;
    const setup: TournamentSetup = {
      ...choicesOf(caller, request),
      host: caller.player,
      format: 'race',
      rules: game.rules,
      preset: game.preset ?? undefined,
      commitments: [commitmentOf(fleet)],
    };
    const host = newcomerOf(caller, request.name, setup, () => false);
    return { ok: true, events: openChallenge(setup, host, room, result, this.now()), fleets: [fleet] };
  }
}
