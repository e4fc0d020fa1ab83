import { replay, type Tournament } from '@plouf/shared';
import { expect } from 'vitest';
import { Bot } from './bot.ts';
import { readGame, type ClientOptions, type Site } from './client.ts';
import { readTournament } from './lesson.ts';

/** An entrant who plays as the page does, through any restart: every board of a race, or duels until the close. */
export class Pupil {
  readonly bot: Bot;
  /** The rooms that it was dealt, in order. */
  readonly rooms: string[] = [];
  id = 0;
  private state: Tournament | null = null;
  private wake: () => void = () => undefined;

  constructor(
    site: Site,
    private readonly code: string,
    options?: ClientOptions,
  ) {
    this.bot = new Bot(site, options);
    const { socket } = this.bot.client;
    socket.on('tournament:state', ({ tournament }: { tournament: Tournament }) => {
      this.state = tournament;
      this.wake();
    });
    socket.on('disconnect', () => {
      this.state = null;
      this.wake();
    });
  }

  async enter(): Promise<this> {
    this.id = (await this.bot.insist('tournament:join', { code: this.code })).me.entrant!;
    return this;
  }

  async play(): Promise<void> {
    for (let room = await this.next(); room !== null; room = await this.next()) {
      this.rooms.push(room);
      await (await this.bot.join(room)).play();
    }
  }

  private async next(): Promise<string | null> {
    for (;;) {
      const reply = await this.bot.insist('tournament:next', { code: this.code }).catch((error: Error) => {
        if (error.message.endsWith('wrong-phase')) return null;
        throw error;
      });
      if (!reply || reply.me.room) return reply?.me.room ?? null;
      for (this.state = reply.tournament; this.state?.phase === 'running';) {
        const room = this.state.entrants.find(({ id }) => id === this.id)?.room;
        if (room && !this.rooms.includes(room)) return room;
        await new Promise<void>((wake) => (this.wake = wake));
      }
    }
  }
}

/** The closed tournament lists every pupil, exactly the rooms that they were dealt, and the scores of those rooms. */
export async function expectScoresOfRooms(site: Site, code: string, pupils: readonly Pupil[]): Promise<void> {
  const { tournament, games } = await readTournament(site, code, pupils[0]!.bot.client);
  const { format, entrants, endsAt, boards } = tournament;
  expect(entrants.map(({ id }) => id).sort()).toEqual(pupils.map(({ id }) => id).sort());
  for (const { id, rooms } of pupils) {
    const own = games.filter((game) => game.entrants.includes(id));
    // A pairing made just before the close may never have been heard of.
    expect(own.map((game) => game.room).slice(0, format === 'race' ? undefined : rooms.length)).toEqual(
      rooms,
    );
    if (format === 'race') expect(own.map((game) => game.board)).toEqual([...Array(boards).keys()]);
    let [score, freeSince] = [0, 0];
    for (const { room, entrants: seats } of own) {
      const { events } = await readGame(site, room);
      const { ending } = replay(events);
      expect(events[0]!.at).toBeGreaterThanOrEqual(freeSince);
      freeSince = ending?.at ?? Infinity;
      if (ending && ending.at < endsAt! && ending.winner === seats.indexOf(id))
        score += format === 'race' ? ending.shots[0] : 1;
    }
    expect(entrants.find((entrant) => entrant.id === id)?.score).toBe(score);
  }
}
