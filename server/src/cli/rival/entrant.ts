import type { Entrant, Me, Tournament } from '@plouf/shared';
import { print } from '../streams.ts';
import type { ServerLine } from './server-line.ts';
import type { Program } from './program.ts';
import { ProgramSeat } from './seat.ts';

/** With no news for this long it asks again, in case it has missed some. */
const ASK_AGAIN_MS = 20_000;

/** A program's entry in a tournament. It plays every board of a race, or duels until the close. */
export class ProgramEntry {
  private me: Me = { host: false, entrant: null, waiting: false };
  private readonly played = new Set<string>();

  constructor(
    private readonly line: ServerLine,
    private readonly program: Program,
    private tournament: Tournament,
  ) {
    line.socket.on('tournament:state', (push: { tournament: Tournament }) => this.hear(push));
  }

  async play(): Promise<void> {
    const { words } = this.line;
    await this.join();
    await print(`${words.entered(this.tournament.code)}\n`);
    while (this.tournament.phase !== 'closed' && (await this.step())) await this.join();
    const { entrants, phase } = this.tournament;
    if (this.own)
      await print(`${words.standing(this.own.rank, entrants.length, this.own.score, phase === 'closed')}\n`);
  }

  /** The daily board lists nobody, and no list has someone who was removed. */
  private get own(): Entrant | undefined {
    return this.tournament.entrants.find(({ id }) => id === this.me.entrant);
  }

  /** A list may still name the duel that has just ended. */
  private get pairing(): string | undefined {
    const room = this.own?.room;
    return room && !this.played.has(room) ? room : undefined;
  }

  /** Plays a game, or waits for one. False when none is left. */
  private async step(): Promise<boolean> {
    const { line, tournament } = this;
    const { connections } = line;
    let board: string | undefined;
    if (tournament.phase === 'running' && !this.pairing && !this.me.waiting) {
      const next = await line.send('tournament:next', { code: tournament.code });
      if (!next.ok) return next.error.code === 'wrong-phase' ? false : line.fail(next.error);
      this.hear(next);
      board = next.snapshot?.room;
    }
    const room = board ?? this.pairing;
    if (room === undefined) await this.waitFrom(tournament, connections);
    else {
      await new ProgramSeat(line, this.program, room).play();
      this.played.add(room);
    }
    return true;
  }

  /** Until a new phase, a pairing, a removal, or a new socket, which must say again that it waits. */
  private async waitFrom({ phase, endsAt, now }: Tournament, connections: number): Promise<void> {
    const { line } = this;
    const until = performance.now() + Math.min(ASK_AGAIN_MS, (endsAt ?? Infinity) - now);
    const isSame = (): boolean =>
      this.tournament.phase === phase && line.connections === connections && this.own !== undefined;
    while (isSame() && !this.pairing && performance.now() < until) await line.news(until - performance.now());
  }

  private async join(): Promise<void> {
    this.hear(await this.line.must('tournament:join', { code: this.tournament.code }));
  }

  private hear({ tournament, me = this.me }: { tournament: Tournament; me?: Me }): void {
    this.me = me;
    if (tournament.now >= this.tournament.now) this.tournament = tournament;
  }
}
