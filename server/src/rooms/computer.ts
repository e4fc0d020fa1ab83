import { COMPUTER_SEAT, decide, DEFAULT_LEVEL, isComputerTurn, moveSeed, type Command } from '@plouf/shared';
import { positionOf, SOLVER_VERSION } from '@plouf/shared/solver';
import type { Report } from '../report.ts';
import type { Ledger } from './ledger.ts';
import type { Room } from './room.ts';
import type { Workers } from './workers.ts';

/** Plays seat 1 outside duels. A move that fails is simply owed still, and the upkeep asks for it again. */
export class Computer {
  private readonly thinking = new Set<string>();
  private stopped = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly workers: Workers,
    private readonly now: () => number,
    private readonly report: Report,
  ) {}

  /** Starts on the computer's move, if the room waits for one. */
  prompt(room: Room): void {
    if (this.stopped || !isComputerTurn(room.game) || this.thinking.has(room.code)) return;
    this.thinking.add(room.code);
    this.move(room).then(
      (played) => {
        this.thinking.delete(room.code);
        this.prompt(played);
      },
      (error: unknown) => {
        this.thinking.delete(room.code);
        if (!this.stopped) this.report(error, { room: room.code });
      },
    );
  }

  stop(): void {
    this.stopped = true;
  }

  private async move({ code, game, secrets, payer, players }: Room): Promise<Room> {
    const salt = secrets[COMPUTER_SEAT]?.salt;
    if (salt === undefined) throw new Error('The computer is to move without a fleet');
    const question = {
      position: positionOf(game, COMPUTER_SEAT),
      level: game.players[COMPUTER_SEAT]?.level ?? DEFAULT_LEVEL,
      seed: moveSeed(salt, game.move),
    };
    const move = await this.workers.chooseMove(
      question,
      payer ?? { player: players[0] ?? code, address: code },
    );
    const common = { seat: COMPUTER_SEAT, move: game.move, solver: SOLVER_VERSION } as const;
    const command: Command =
      'power' in move ? { type: 'power', ...common, ...move } : { type: 'fire', ...common, ...move };
    const played = await this.ledger.enter(code, async (room) => {
      const outcome = await this.ledger.settle(room, null, () =>
        decide(room.game, room.secrets, command, this.now()),
      );
      // A resignation or another server may have come first, which is no fault.
      const isStuck = !outcome.ok && room.game.move === game.move && isComputerTurn(room.game);
      return isStuck ? outcome : ({ ok: true, room } as const);
    });
    if (!played.ok) throw new Error(`The computer's move was refused: ${played.error.code}`);
    return played.room;
  }
}
