import {
  COMMANDS,
  slowDown,
  type CommandLimits,
  type CommandName,
  type GameEvent,
  type Refused,
  type Result,
  type Snapshot,
  type Tournament,
} from '@plouf/shared';
import type { RoomCache } from '../rooms/room-cache.ts';
import type { Workers } from '../rooms/workers.ts';
import type { CodeGuard } from './code-guard.ts';
import { readCode, typedCodeIn } from './commands.ts';
import type { Connection } from './connection.ts';
import { AT_ONCE, MIN_ROOM_CELLS, type Limits, type Shortage } from './limits.ts';

type Given = { snapshot?: Snapshot; events?: GameEvent[]; tournament?: Tournament };

/** Applies to each command the limits that its row of `COMMANDS` names. */
export class Throttle {
  constructor(
    private readonly limits: Limits,
    private readonly codes: CodeGuard,
    private readonly cache: RoomCache,
    private readonly workers: Workers,
  ) {}

  /** The refusal that holds a command back, if any. `name` is null for a command that does not exist. */
  check(caller: Connection, name: CommandName | null, argument: unknown): Promise<Refused | null> {
    // Checks take unequal times, and must not let a socket's command overtake the one before it.
    const judge = async (): Promise<Refused | null> => {
      const shortage = await this.findShortage(caller, name, argument);
      return shortage && slowDown(shortage.retryMs);
    };
    return (caller.lastCheck = caller.lastCheck.then(judge, judge));
  }

  /** Takes note of what an accepted command gave: a code that is now known, a room to pay for. */
  note(caller: Connection, name: CommandName, argument: unknown, ack: Result<Given>): void {
    if (!ack.ok) return;
    if (ack.snapshot) this.codes.remember(caller, ack.snapshot.room);
    if (ack.tournament) this.codes.remember(caller, ack.tournament.code);
    if (COMMANDS[name].limits.quota !== 'rooms') return;
    const isRematch = ack.events?.some((event) => event.type === 'rematch' && event.room);
    const code = isRematch ? readCode(typedCodeIn(name, argument) ?? '') : ack.snapshot?.room;
    const rules = code ? this.cache.peek(code)?.game.rules : ack.tournament?.rules;
    if (rules) void this.limits.cells.spend(caller, Math.max(MIN_ROOM_CELLS, rules.width * rules.height));
  }

  private async findShortage(
    caller: Connection,
    name: CommandName | null,
    argument: unknown,
  ): Promise<Shortage | null> {
    const { quota, searches, owed }: CommandLimits = name === null ? {} : COMMANDS[name].limits;
    const typed = name === null ? null : typedCodeIn(name, argument);
    const code = typed === null ? null : readCode(typed);
    const isExcused = async ({ of }: Shortage): Promise<boolean> =>
      owed === true && of === 'address' && this.codes.isOwn(caller.player, code);

    const commands = await this.limits.commands.spend(caller);
    if (commands && !(await isExcused(commands))) return commands;
    // A guess comes before the other quotas, so that it uses up none of them.
    const guesses = typed === null ? null : await this.codes.try(caller, code);
    if (guesses) return guesses;
    const jobs = searches ? this.checkJobs(caller) : null;
    if (jobs && !(await isExcused(jobs))) return jobs;
    const cells = quota === 'rooms' ? await this.limits.cells.check(caller) : null;
    if (cells) return cells;
    const second = quota ? await this.limits[quota].spend(caller) : null;
    return second && !(await isExcused(second)) ? second : null;
  }

  private checkJobs({ player, address }: Connection): Shortage | null {
    const { retryMs, ...most } = AT_ONCE.jobs;
    if (this.workers.backlogOf(player) >= most.player) return { of: 'player', retryMs };
    return this.workers.backlogOf(address) >= most.address ? { of: 'address', retryMs } : null;
  }
}
