import { randomFleet, replay, seededRandom, type Argument, type Level, type Tournament } from '@plouf/shared';
import { chooseMove, positionOf } from '@plouf/shared/solver';
import { Client, type Site } from '../../server/test/support/client.ts';

/** Three cells and one ship that fills them: every game is won in three shots. */
export const POND = { width: 3, height: 1, fleet: [3] };

/** An entrant, played over a socket. */
export class Classmate extends Client {
  code = '';

  static async host(site: Site, request: Argument<'tournament:create'>): Promise<Classmate> {
    const host = new Classmate(site);
    host.code = (await host.must('tournament:create', request)).tournament.code;
    return host;
  }

  static async join(site: Site, code: string, name: string): Promise<Classmate> {
    const classmate = new Classmate(site, { name });
    classmate.code = code;
    await classmate.must('tournament:join', { code });
    return classmate;
  }

  async order(
    name: 'tournament:start' | 'tournament:end' | 'tournament:next' | 'tournament:watch',
  ): Promise<Tournament> {
    return (await this.must(name, { code: this.code })).tournament;
  }

  /** The room of the game that they are playing, if any. */
  async room(): Promise<string | undefined> {
    return (await this.must('tournament:watch', { code: this.code })).me.room;
  }

  /** Makes the placing or the move that they owe in a room. False once the game is over. */
  async move(room: string, level: Level = 'easy'): Promise<boolean> {
    const { events, seat, fleet } = (await this.must('room:join', { room })).snapshot;
    const game = replay(events);
    if (game.phase === 'placing' && !fleet) {
      const ships = randomFleet(game.rules, seededRandom(this.token));
      await this.send('game:place', { room, ships });
    } else if (game.turn === seat) {
      const { cells } = chooseMove(positionOf(game, seat), level, `${this.token}:${game.move}`);
      await this.send('game:fire', { room, move: game.move, cells });
    }
    return game.phase !== 'ended';
  }

  /** Sinks their next board of a race, and gives its room. */
  async sinkBoard(level: Level = 'easy'): Promise<string> {
    await this.order('tournament:next');
    const room = (await this.room())!;
    while (await this.move(room, level));
    return room;
  }

  async giveUp(): Promise<void> {
    await this.order('tournament:next');
    await this.must('game:resign', { room: (await this.room())! });
  }
}
