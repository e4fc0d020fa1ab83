import { randomInt } from 'node:crypto';
import {
  DAILY_PRESET,
  refuse,
  resolveRules,
  type Ack,
  type Argument,
  type Me,
  type Result,
  type TournamentReply,
} from '@plouf/shared';
import { dayAt, streaksOf } from '@plouf/shared/tournament';
import type { Contests } from '../contests/contests.ts';
import { typedName, type Caller } from '../host/caller.ts';
import { drawCode } from '../host/chance.ts';
import { NOTHING_TO_WRITE, type Plan } from '../host/host.ts';
import type { Services } from '../host/services.ts';
import { drawSecret } from '../rooms/computer.ts';
import { applicantOf, type Lobby } from '../rooms/lobby.ts';
import { findDayEntry, isBarredFrom, listDailies, readSunkDays } from '../store/reads/days.ts';
import { findRoom } from '../store/reads/rooms.ts';
import { findPlace } from '../store/reads/tournaments.ts';
import { flag, placeKey, type Row } from '../store/schema.ts';
import { insert, remove, updateOrLose } from '../store/writes/steps.ts';
import type { DayCopy, DayHost } from './day-host.ts';

type Answer = Promise<Result<TournamentReply>>;
type Judge = (day: DayCopy, entry: Row<'day_entries'> | undefined) => Result<Plan> | Promise<Result<Plan>>;

const DAYS_A_PAGE = 100;

/** The daily board, behind the `tournament:` commands. Entrants share no row, so none waits for another. */
export class DayCommands {
  constructor(
    private readonly services: Services,
    private readonly days: DayHost,
    private readonly contests: Contests,
    private readonly lobby: Lobby,
  ) {}

  /** Today's board is drawn when it is first asked for. */
  async find(caller: Caller, asked: string | undefined): Promise<Result<{ code: string }>> {
    const { store, now } = this.services;
    const { day, nextAt } = dayAt(now());
    const row = await this.contests.readDay({ day: asked ?? day });
    if (row) return { ok: true, code: row.code };
    const resolved =
      (asked ?? day) === day
        ? resolveRules({ mode: 'solo', preset: DAILY_PRESET })
        : refuse('tournament-not-found');
    if (!resolved.ok) return resolved;
    const [code, { rules }] = [drawCode(), resolved];
    const board = {
      rules: JSON.stringify(rules),
      fleet: JSON.stringify(await drawSecret(this.services, { mode: 'solo', rules }, caller)),
    };
    await store.write([
      insert('codes', { code, kind: 'day' }),
      insert('days', { code, day, ...board, next_at: nextAt, created_at: now() }),
    ]);
    return this.find(caller, day);
  }

  watch(caller: Caller, code: string): Answer {
    return this.settle(caller, code, null);
  }

  /** The name waits in a place until the room opens. */
  join(caller: Caller, code: string, { name }: Argument<'tournament:join'>): Answer {
    const { player, bot } = caller;
    return this.settle(caller, code, ({ row }, entry) => {
      if (entry) return NOTHING_TO_WRITE;
      if (row.closed || this.services.now() >= row.next_at) return refuse('wrong-phase');
      const number = randomInt(2 ** 47);
      const place = {
        key: placeKey(code, number),
        owner: code,
        number,
        player,
        name: typedName(name) ?? caller.name,
        bot: flag(bot),
      };
      return {
        ok: true,
        write: [insert('day_entries', { player, day: row.day, finished: 0 }), insert('places', place)],
      };
    });
  }

  async next(caller: Caller, code: string): Promise<Ack<'tournament:next'>> {
    const { player } = caller;
    const answer = await this.settle(caller, code, async ({ row, rules, fleet }, entry) => {
      if (!entry) return refuse('not-entered');
      if (row.closed || entry.finished) return refuse('wrong-phase');
      if (entry.room !== null) return NOTHING_TO_WRITE;
      const [room, place] = [drawCode(), await this.services.store.read(findPlace, code, player)];
      const table = { mode: 'solo', rules, preset: DAILY_PRESET, tournament: code, fleet } as const;
      const plan = await this.lobby.planRoom(applicantOf(caller, { name: place?.name }), room, table);
      if (plan.ok)
        plan.write.push(
          updateOrLose('day_entries', { player, day: row.day, room: null }, { room }),
          remove('places', { owner: code, player }),
        );
      return plan;
    });
    if (!answer.ok) return answer;
    const seating = await this.lobby.join(applicantOf(caller), answer.me.room ?? '');
    return seating.ok ? { ...answer, snapshot: seating.snapshot } : seating;
  }

  async list({ player }: Caller, { before }: Argument<'player:dailies'>): Promise<Ack<'player:dailies'>> {
    const found = await this.services.store.read(listDailies, player, before ?? '9999', DAYS_A_PAGE + 1);
    const days = found.slice(0, DAYS_A_PAGE);
    return {
      ok: true,
      ...(await this.readStreaks(player)),
      days,
      next: found.length > days.length ? (days.at(-1)?.day ?? null) : null,
    };
  }

  private async readStreaks(player: string): Promise<{ streak: number; best: number }> {
    const { store, now } = this.services;
    return streaksOf(await store.read(readSunkDays, player), dayAt(now()).day);
  }

  private async settle(caller: Caller, code: string, judge: Judge | null): Answer {
    const { store } = this.services;
    const { player } = caller;
    const found = await this.days.enterLatest(code, (day) => ({ ok: true, day }) as const);
    if (!found.ok) return found;
    const { day } = found;
    const [isBarred, entry] = [
      await store.read(isBarredFrom, code, player),
      await store.read(findDayEntry, player, day.row.day),
    ];
    if (judge) {
      const plan = isBarred ? refuse('removed') : await judge(day, entry);
      if (!plan.ok) return plan;
      if (plan.write.length > 0) {
        const isStored = await store.write(plan.write);
        if (isStored) plan.takeIn?.();
        return this.settle(caller, code, isStored ? null : judge);
      }
    }
    this.days.followers.follow(caller, code, []);
    const me: Me = {
      host: false,
      entrant: entry ? 1 : null,
      waiting: false,
      streak: (await this.readStreaks(player)).streak,
    };
    if (isBarred) me.removed = true;
    if (entry) me.board = entry.finished;
    if (entry?.room && (await store.read(findRoom, entry.room))) me.room = entry.room;
    if (entry?.shots) me.shots = entry.shots;
    return { ok: true, tournament: this.days.view(day), me };
  }
}
