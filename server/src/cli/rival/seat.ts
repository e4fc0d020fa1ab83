import { randomInt } from 'node:crypto';
import {
  awaitsRival,
  EMPTY_GAME,
  replay,
  hasTurnedUp,
  hidesFleet,
  other,
  randomFleet,
  type Ack,
  type Game,
  type GameEvent,
  type Refusal,
  type Seat,
  type ServerToClient,
} from '@plouf/shared';
import { print } from '../streams.ts';
import type { ServerLine } from './server-line.ts';
import type { Program } from './program.ts';

const IDLE_MS = 60_000;
const CLAIM_MARGIN_MS = 100;
/** These only say that the game has moved on. */
const OUT_OF_DATE: readonly Refusal['code'][] = ['wrong-phase', 'too-early', 'stale-move', 'not-your-turn'];

/** A program's seat in one room. What it does next follows from the fold of the room's log. */
export class ProgramSeat {
  private game: Game = EMPTY_GAME;
  private seat: Seat = 0;
  /** Events by `seq`, kept until those before them have come: a push may overtake an acknowledgement. */
  private readonly early = new Map<number, GameEvent>();
  /** Which of the connections follows the room, if any does. */
  private joinedOn = 0;
  private claimAt: number | null = null;
  private serverAheadMs = 0;

  constructor(
    private readonly line: ServerLine,
    private readonly program: Program,
    private readonly room: string,
  ) {}

  async play(): Promise<void> {
    const { socket, words } = this.line;
    const { room } = this;
    const onEvents: ServerToClient['room:events'] = (push) => push.room === room && this.learn(push.events);
    const onPresence: ServerToClient['room:presence'] = (push) => {
      if (push.room === room) this.claimAt = push.claimAt;
    };
    socket.on('room:events', onEvents).on('room:presence', onPresence);
    this.line.room = room;
    await this.join();
    await print(`${words.seated(this.game.players[this.seat]?.name ?? '', room)}\n`);
    try {
      while (!this.game.ending) await this.step();
      this.line.room = null;
    } finally {
      socket.off('room:events', onEvents).off('room:presence', onPresence);
    }
    const { winner, shots } = this.game.ending;
    const told = winner === null ? words.noWinner : winner === this.seat ? words.won : words.lost;
    await print(`${told(room, shots[this.seat])}\n`);
  }

  private async step(): Promise<void> {
    const { line, game, seat, room } = this;
    if (this.joinedOn !== line.connections || this.early.size > 0) return this.join();
    if (hidesFleet(game, seat) && game.commitments[seat] === null) {
      const ships = randomFleet(game.rules, (below) => randomInt(below));
      return this.hear(await line.send('game:place', { room, ships }));
    }
    if (game.turn === seat) {
      const shot = await this.program.ask({ rules: game.rules, shots: game.attacks[seat].shots });
      return this.hear(await line.send('game:fire', { room, move: game.move, cells: [shot] }));
    }
    const waitMs = this.claimInMs();
    if (waitMs > 0) return line.news(Math.min(waitMs, IDLE_MS));
    this.hear(await line.send('game:claim', { room }));
  }

  /** It claims when a clock runs out. Outside a tournament, it waits for a rival who has not turned up. */
  private claimInMs(): number {
    const { game, seat, claimAt } = this;
    const isFair =
      game.tournament !== null || (game.rules.turnSeconds !== null && hasTurnedUp(game, other(seat)));
    if (claimAt === null || !isFair || !awaitsRival(game, seat)) return Infinity;
    return claimAt + CLAIM_MARGIN_MS - (performance.now() + this.serverAheadMs);
  }

  private async join(): Promise<void> {
    // The log starts afresh, since a server that was restored from a backup has a shorter one.
    this.game = EMPTY_GAME;
    this.early.clear();
    const { snapshot } = await this.line.must('room:join', { room: this.room });
    this.joinedOn = this.line.connections;
    this.seat = snapshot.seat ?? this.seat;
    this.claimAt = snapshot.presence.claimAt;
    this.serverAheadMs = snapshot.now - performance.now();
    this.learn(snapshot.events);
  }

  private hear(ack: Ack<'game:fire'>): void {
    if (ack.ok) this.learn(ack.events);
    else if (OUT_OF_DATE.includes(ack.error.code)) this.joinedOn = 0;
    else this.line.fail(ack.error);
  }

  private learn(events: readonly GameEvent[]): void {
    for (const event of events) if (event.seq >= this.game.events.length) this.early.set(event.seq, event);
    for (let next; (next = this.early.get(this.game.events.length)); this.early.delete(next.seq))
      this.game = replay([next], this.game);
  }
}
