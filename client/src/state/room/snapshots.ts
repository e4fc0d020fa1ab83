import type { Ack, GameEvent, Refusal, Snapshot } from '@plouf/shared';
import type { Stance } from '../browser/routes.ts';
import type { Link } from '../session/connection.svelte.ts';

type Reader = {
  readonly code: string;
  readonly stance: Stance;
  readonly signal: AbortSignal;
  /** The events that the page has. */
  events(): GameEvent[];
  /** `goesOn` is false when the server's log is not the page's, as after a backup is restored. */
  adopt(snapshot: Snapshot, seated: boolean, goesOn: boolean): void;
  miss(refusal: Refusal): void;
};

const mark = (event: GameEvent): string => `${event.type} ${event.at} ${'name' in event ? event.name : ''}`;

/** Gets a room's snapshots, one at a time: from the player's seat if they have one, and never by taking one unasked. */
export class Snapshots {
  isAsking = false;
  private askAgain = false;

  /** `seated` saves a first look at a room where the player is known to have a seat. */
  constructor(
    private readonly link: Link,
    private readonly reader: Reader,
    private seated: boolean,
  ) {}

  async refresh(): Promise<void> {
    this.askAgain = this.isAsking;
    if (this.isAsking) return;
    this.isAsking = true;
    const known = this.reader.events().length;
    const ack = await this.ask();
    this.isAsking = false;
    if (ack?.ok) this.deliver(ack.snapshot, known);
    else if (ack && this.seated) [this.seated, this.askAgain] = [false, true];
    else if (ack) this.reader.miss(ack.error);
    if (this.askAgain) await this.refresh();
  }

  /** Takes the free seat, and gives the refusal if there is one. */
  async sit(name: string): Promise<Refusal | null> {
    const ack = await this.link.send('room:join', { room: this.reader.code, name }, this.reader.signal);
    if (!ack?.ok) return ack?.error ?? null;
    this.seated = true;
    this.deliver(ack.snapshot, 0);
    return null;
  }

  private async ask(): Promise<Ack<'room:join'> | null> {
    const { code: room, stance, signal } = this.reader;
    if (!this.seated) {
      const peek = stance !== 'watch';
      const ack = await this.link.send('room:watch', { room, ...(peek && { peek }) }, signal);
      if (!ack?.ok || ack.snapshot.seat === null || !peek) return ack;
      this.seated = true;
    }
    return this.link.send('room:join', { room }, signal);
  }

  /** A push may overtake a snapshot, which need only hold the `known` events that came before it was asked for. */
  private deliver(snapshot: Snapshot, known: number): void {
    const agrees = this.reader
      .events()
      .every((event, seq) => mark(event) === mark(snapshot.events[seq] ?? event));
    this.reader.adopt(snapshot, this.seated, agrees && snapshot.events.length >= known);
  }
}
