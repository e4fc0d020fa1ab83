import { COMPUTER_SEAT, decide, isComputerTurn, moveCommand } from '@plouf/shared';
import { computerTurn, versionFor } from '@plouf/shared/solver';
import type { Report } from '../report.ts';
import type { Payer } from './caller.ts';
import type { RoomCache } from './room-cache.ts';
import type { Room } from './room.ts';
import type { Workers } from './workers.ts';

/** Plays seat 1 outside duels. A move that fails is simply owed still, and the upkeep asks for it again. */
export class Computer {
  private readonly thinking = new Set<string>();
  /** Who last played in a room, and so pays for the reply. */
  private readonly payers = new WeakMap<Room, Payer>();
  private stopped = false;

  constructor(
    private readonly cache: RoomCache,
    private readonly workers: Workers,
    private readonly now: () => number,
    private readonly report: Report,
  ) {
    cache.on('changed', ({ room, source, sender }) => {
      if (!isComputerTurn(room.game)) return;
      if (sender) this.payers.set(room, { player: sender.player, address: sender.address });
      // The reply to a move that another server stored is that server's business.
      if (source !== 'heard') this.prompt(room);
    });
  }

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

  private async move(asked: Room): Promise<Room> {
    const { code, game, secrets, players } = asked;
    const secret = secrets[COMPUTER_SEAT];
    if (!secret) throw new Error('The computer is to move without a fleet');
    const version = versionFor(game);
    const move = await this.workers.chooseMove(
      computerTurn(game, secret, version),
      this.payers.get(asked) ?? { player: players[0] ?? code, address: code },
    );
    const command = moveCommand(game, COMPUTER_SEAT, move, version);
    const played = await this.cache.enter(code, async (room) => {
      const outcome = await this.cache.settle(room, null, () =>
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
