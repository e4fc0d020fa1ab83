import type { Argument, Seat } from '@plouf/shared';
import { cellsOf, fleetOf } from '@plouf/shared/testing';
import { Client, readGame, type Site } from '../../server/test/support/client.ts';

export { Client, readGame };

export const SMALL = { width: 5, height: 5, fleet: [3, 2] };
export const SMALL_FLEET = 'A1-C1 A3-B3';
export const CLASSIC_FLEET = 'A1-E1 A3-D3 A5-C5 H7-H9 E10-F10';

/** The private link that opens a path as this client's player. */
export const as = ({ token }: Client, path = ''): string => `${path}#player=${token}&name=Anne`;

type Options = Partial<Argument<'room:create'>> & {
  fleet?: string | [string, string];
  names?: [string, string];
  /** Whether the host places before the guest comes. */
  placedAhead?: boolean;
  /** Whether the host has stopped following the room when the guest comes. */
  hostLeaves?: boolean;
  first?: Seat;
};

/** A duel set up over sockets, with known fleets: the same on both sides, or one each. `me` is the host, and fires first unless told. */
export class Scene {
  private constructor(
    private readonly site: Site,
    readonly room: string,
    readonly me: Client,
    readonly rival: Client,
  ) {}

  static async duel(
    site: Site,
    {
      fleet = SMALL_FLEET,
      names = ['Anne', 'Bob'],
      placedAhead = false,
      hostLeaves = false,
      first = 0,
      ...request
    }: Options = {},
  ): Promise<Scene> {
    const rules = request.preset ? request.rules : { ...SMALL, ...request.rules };
    // The first turn is drawn by lot, so rooms are opened until it is the one wanted.
    for (;;) {
      const players = names.map((name) => new Client(site, { name }));
      const room = await players[0].create({ ...request, mode: 'duel', rules });
      const place = (seat: Seat) =>
        players[seat].must('game:place', {
          room,
          ships: fleetOf(typeof fleet === 'string' ? fleet : fleet[seat]),
        });
      if (placedAhead) await place(0);
      if (hostLeaves) await players[0].must('room:leave', {});
      await players[1].must('room:join', { room });
      if (!placedAhead) await place(0);
      await place(1);
      if ((await readGame(site, room)).turn === first) return new Scene(site, room, players[0], players[1]);
      await players[0].must('game:resign', { room });
      for (const player of players) player.socket.disconnect();
    }
  }

  /** The room as `me`. */
  get link(): string {
    return as(this.me, `r/${this.room}`);
  }

  /** Plays moves for whoever has the turn: `'A1'`, or `'A1 B2'` for a salvo. */
  async fire(...moves: string[]): Promise<void> {
    for (const labels of moves) {
      const { turn, move } = await readGame(this.site, this.room);
      await (turn === 0 ? this.me : this.rival).must('game:fire', {
        room: this.room,
        move,
        cells: cellsOf(labels),
      });
    }
  }

  /** `me` wins the small duel in six shots. */
  win(): Promise<void> {
    return this.fire('A1', 'E5', 'B1', 'A1', 'C1', 'D4', 'E5', 'B1', 'A3', 'C3', 'B3');
  }
}
