import {
  other,
  shipCells,
  type Argument,
  type Cell,
  type Fleet,
  type GameEvent,
  type Seat,
} from '@plouf/shared';
import { cellsOf, fleetOf } from '@plouf/shared/testing';
import { Client, type Site } from './client.ts';

/** Spelt out, so that the tests pass whatever LARGEUR and HAUTEUR are. */
export const SMALL = { width: 5, height: 5, fleet: [3, 2] };
export const FLEET = fleetOf('A1-C1 A3-B3');

export type DuelOptions = Omit<Argument<'room:create'>, 'mode'> & {
  guestSite?: Site;
  fleets?: [Fleet, Fleet];
};

/** Two players in a room, with the count of moves kept for them. */
export class Duel {
  move = 0;
  turn: Seat = 0;

  private constructor(
    readonly room: string,
    readonly players: [Client, Client],
    readonly fleets: [Fleet, Fleet],
  ) {}

  static async seat(
    site: Site,
    { guestSite = site, fleets = [FLEET, FLEET], ...request }: DuelOptions = {},
  ): Promise<Duel> {
    const [host, guest] = [new Client(site, { name: 'Anne' }), new Client(guestSite, { name: 'Bob' })];
    const room = await host.create({ mode: 'duel', ...request, rules: { ...SMALL, ...request.rules } });
    await guest.must('room:join', { room });
    return new Duel(room, [host, guest], fleets);
  }

  static async start(site: Site, options?: DuelOptions): Promise<Duel> {
    const duel = await Duel.seat(site, options);
    await duel.place(0);
    await duel.place(1);
    return duel;
  }

  get mover(): Client {
    return this.players[this.turn];
  }

  get waiter(): Client {
    return this.players[other(this.turn)];
  }

  /** The argument of the next `game:fire`. */
  shot(labels: string): Argument<'game:fire'> {
    return { room: this.room, move: this.move, cells: cellsOf(labels) };
  }

  async place(seat: Seat): Promise<GameEvent[]> {
    const { events } = await this.players[seat].must('game:place', {
      room: this.room,
      ships: this.fleets[seat],
    });
    return this.note(events);
  }

  async fire(target: string | Cell): Promise<GameEvent[]> {
    const cells = typeof target === 'string' ? cellsOf(target) : [target];
    return this.note(
      (await this.mover.must('game:fire', { room: this.room, move: this.move, cells })).events,
    );
  }

  /** From the first move, lets the player who starts sink everything while the other fires at the bottom row. */
  async finish(): Promise<Seat> {
    const winner = this.turn;
    for (const [index, cell] of this.fleets[other(winner)].flatMap(shipCells).entries()) {
      if (index > 0) await this.fire({ x: index - 1, y: 4 });
      await this.fire(cell);
    }
    return winner;
  }

  note(events: GameEvent[]): GameEvent[] {
    for (const event of events) {
      if ('turn' in event && event.turn !== null) this.turn = event.turn;
      if (event.type === 'fired' || event.type === 'scanned') this.move++;
    }
    return events;
  }
}
