import {
  DAILY_PRESET,
  recalledFor,
  RECORD_FORMAT,
  refuse,
  resolveRules,
  type Ack,
  type Argument,
  type GameRecord,
  type Opening,
  type Result,
  type Secret,
} from '@plouf/shared';
import { standInName, type Contests, type Sight } from '../contests/contests.ts';
import { typedName, type Caller } from '../host/caller.ts';
import { NOTHING_TO_WRITE, type Plan } from '../host/host.ts';
import { answering, findAnswered, openOnce, requestOf } from '../host/requests.ts';
import type { Services } from '../host/services.ts';
import type { Request } from '../store/reads/codes.ts';
import { parseStored } from '../store/reads/log.ts';
import type { Role } from './audience.ts';
import { drawSecret } from './computer.ts';
import type { RoomHost } from './room-host.ts';
import { openingStep } from './room-writes.ts';
import { hasLostPlayer, seatOf, type Room } from './room.ts';
import { isSearch, type Searches } from './searches.ts';

export type Seating = Ack<'room:join'>;

/** Who asks for a seat, under which name. */
export type Applicant = { caller: Caller; name: string; request: Request | null };

/** A game without its host. `fleet` is the computer's, when it is not to be drawn. */
export type Table = Omit<Opening, 'host'> & { listed?: boolean; fleet?: Secret };

export const applicantOf = (
  caller: Caller,
  { id, name }: { id?: string; name?: string } = {},
  prefix = '',
): Applicant => ({
  caller,
  name: typedName(name) ?? caller.name,
  request: requestOf(caller, prefix, id),
});

/** Opens rooms, and lets people in. */
export class Lobby {
  constructor(
    private readonly services: Services,
    private readonly rooms: RoomHost,
    private readonly contests: Contests,
    private readonly searches: Searches,
  ) {}

  async create(caller: Caller, request: Argument<'room:create'>): Promise<Seating> {
    const { mode, level, listed, votes, day } = request;
    if ((votes || day !== undefined) && mode !== 'solo')
      return refuse('bad-request', '`votes` and `day` go with the mode `solo`.');
    const chosen = day === undefined ? await this.checkRules(caller, request) : await this.findPractice(day);
    if (!chosen.ok) return chosen;
    const host = applicantOf(caller, request);
    const opened = await openOnce(this.services.store, host.request, (code) =>
      this.planRoom(host, code, { ...chosen, mode, level, listed, votes, day }),
    );
    return opened.ok ? this.join(host, opened.code) : opened;
  }

  async planRoom(
    { caller, name }: Applicant,
    code: string,
    { listed, fleet, ...table }: Table,
  ): Promise<Result<Plan>> {
    const { services } = this;
    const opening = { ...table, host: name, bots: [caller.bot, false] as const };
    const hidden = fleet ?? (await drawSecret(services, opening, caller));
    return {
      ok: true,
      write: [
        openingStep({ code, opening, hidden, holders: [{ player: caller.player }], listed }, services.now()),
      ],
      takeIn: () => services.charge(caller, table.rules.width * table.rules.height),
    };
  }

  join({ caller, name, request }: Applicant, code: string): Promise<Seating> {
    const { rooms, services } = this;
    return rooms.enterLatest(code, async (room) => {
      if ((await this.sightOf(room, caller.player)) === 'sealed') return refuse('sealed');
      if (isSearch(room) && seatOf(room, caller.player) === null) await this.searches.checkHost(room);
      const outcome = await rooms.settle(room, async (): Promise<Result<Plan>> => {
        const isAnswered = (await findAnswered(services.store, request)) !== undefined;
        if (seatOf(room, caller.player) !== null)
          return isAnswered ? NOTHING_TO_WRITE : { ok: true, write: answering(request, code) };
        // A request that has won a seat elsewhere, through another server, gets no second one.
        if (isAnswered) return refuse('room-full');
        const plan = await rooms.plan(room, { type: 'join', name, bot: caller.bot }, caller);
        return plan.ok ? { ...plan, write: [...plan.write, ...answering(request, code)] } : plan;
      });
      return outcome.ok ? this.show(caller, room, seatOf(room, caller.player) ?? 'spectator') : outcome;
    });
  }

  watch(caller: Caller, code: string, { peek }: Argument<'room:watch'>): Promise<Seating> {
    return this.rooms.enterLatest(code, (room) => this.show(caller, room, peek ? 'peek' : 'spectator'));
  }

  /** The game so far, as this player may see it. Null stands for anybody. */
  readRecord(code: string, player: string | null): Promise<Result<{ record: GameRecord }>> {
    return this.rooms.enterLatest(code, async (room) => {
      const told = await this.tell(room, player);
      return told.ok ? { ok: true, record: { format: RECORD_FORMAT, room: code, ...told.game } } : told;
    });
  }

  private async checkRules(
    caller: Caller,
    request: Argument<'room:create'>,
  ): Promise<Result<Pick<Table, 'rules' | 'preset'>>> {
    const resolved = resolveRules(request);
    const fit = resolved.ok ? await this.services.workers.checkFit(resolved.rules, caller) : resolved;
    return fit.ok ? resolved : fit;
  }

  private async findPractice(day: string): Promise<Result<Pick<Table, 'rules' | 'preset' | 'fleet'>>> {
    const row = await this.contests.readDay({ day });
    if (!row) return refuse('tournament-not-found');
    if (!row.closed) return refuse('wrong-phase');
    return {
      ok: true,
      rules: parseStored(row.rules, 'A day'),
      preset: DAILY_PRESET,
      fleet: parseStored(row.fleet, 'A day'),
    };
  }

  private async sightOf(room: Room, player: string | null): Promise<Sight> {
    return seatOf(room, player) === null ? this.contests.sightOf(room, player) : 'open';
  }

  /** The one place where a room's log leaves the server. */
  private async tell(
    room: Room,
    player: string | null,
  ): Promise<Result<{ game: Omit<GameRecord, 'format' | 'room'> }>> {
    const sight = await this.sightOf(room, player);
    if (sight === 'sealed') return refuse('sealed');
    const seats = room.seats.map((seat) =>
      sight === 'masked' ? { ...seat, name: standInName(`${room.code}${seat.seat}`) } : seat,
    );
    const events = await this.rooms.readEvents({ ...room, seats });
    return { ok: true, game: { events, ...recalledFor(room.game, room.secrets, seatOf(room, player)) } };
  }

  /** The one place where a hidden fleet leaves the server: to its owner, in their seat. */
  private async show(caller: Caller, room: Room, role: Role): Promise<Seating> {
    const told = await this.tell(room, caller.player);
    if (!told.ok) return told;
    const isSealed = (await this.contests.sightOf(room, null)) === 'sealed';
    const snapshot = {
      room: room.code,
      seat: seatOf(room, caller.player),
      fleet: typeof role === 'number' ? (room.secrets[role]?.ships ?? null) : null,
      ...told.game,
      presence: this.rooms.audience.admit(caller, room, role),
      now: this.services.now(),
      ...(isSealed && { sealed: true as const }),
      ...(hasLostPlayer(room) && { rivalGone: true as const }),
    };
    return { ok: true, snapshot };
  }
}
