import {
  pagePath,
  type Ack,
  type Argument,
  type Entrant,
  type Me,
  type Refusal,
  type Tournament,
} from '@plouf/shared';
import { randomId } from '../browser/chance.ts';
import type { Services } from '../services.ts';
import { entryOf, ownRoom, stepOf, type Step } from './step.ts';

type Answer = Ack<'tournament:watch'> | null;

type Order = `tournament:${'start' | 'end' | 'extend' | 'remove' | 'readmit' | 'rename'}`;

const NOBODY: Me = { host: false, entrant: null, waiting: false };
/** Holds the code of the tournament where this browser wants its next game, so that a reload goes on waiting. */
const SEEKING_KEY = 'seeking';
/** The server's clock is known only roughly, so a deadline is asked about this long after it. */
const MARGIN_MS = 500;

/** One tournament as this tab follows it, on its own page and in its games. */
export class FollowedTournament {
  tournament = $state.raw<Tournament | null>(null);
  me = $state.raw(NOBODY);
  /** Why it cannot be shown. */
  refusal = $state.raw<Refusal | null>(null);
  /** Whether the player is to be taken to their next game as soon as there is one. */
  seeking = $state(false);

  private readonly leaving = new AbortController();
  /** The server's clock less this page's. */
  private offsetMs = $state(0);
  /** Whether the server has been asked for the next game on this connection. */
  private asked = false;
  /** In a game, a phone is told the leaders and its own line alone. */
  private brief = false;
  private cancelRefresh: (() => void) | undefined;

  /** A date in place of a `code` is that day's board, and null today's. */
  constructor(
    private readonly services: Services,
    readonly code: string | null,
  ) {
    this.seeking = code !== null && services.storage.load(SEEKING_KEY) === code;
    services.connection.listen(
      {
        connect: () => {
          this.asked = false;
          if (this.tournament) void this.refresh();
        },
        time: (now) => this.setTime(now),
        'tournament:state': ({ tournament }) => {
          const known = this.tournament;
          // A push that was held back may be older than the last acknowledgement.
          if (tournament.code !== known?.code || tournament.now < known.now) return;
          this.show(tournament);
          // Only an answer says whether somebody who was removed is back.
          if (this.me.removed) void this.refresh();
        },
        'tournament:amended': ({ code }) => void (code === this.tournament?.code && this.refresh()),
      },
      this.leaving.signal,
    );
    // Its holder first says how much it wants to be told.
    queueMicrotask(() => void this.refresh());
  }

  // Not `$derived`: that stops updating with the component that made it, and this state goes from page to page.
  get entry(): Entrant | null {
    return this.tournament && entryOf(this.tournament, this.me);
  }

  get room(): string | null {
    return this.tournament && ownRoom(this.tournament, this.me);
  }

  get step(): Step | null {
    return this.tournament && stepOf(this.tournament, this.me, this.seeking);
  }

  setBrief(brief: boolean): void {
    const isChanged = brief !== this.brief;
    this.brief = brief;
    if (isChanged && this.tournament) void this.refresh();
  }

  stop(): void {
    this.wish(false);
    this.leaving.abort();
    this.cancelRefresh?.();
    void this.services.connection.sendOnce('tournament:leave', {});
  }

  /** The time until a moment of the server's clock. */
  msUntil(at: number): number {
    return Math.max(0, at - this.services.clock.ticking() - this.offsetMs);
  }

  async refresh(): Promise<void> {
    const [{ connection }, { code, brief }] = [this.services, this];
    const ack = await (code === null || this.isDaily
      ? connection.send('tournament:daily', { day: code ?? undefined }, this.leaving.signal)
      : connection.send('tournament:watch', { code, brief }, this.leaving.signal));
    if (ack?.ok) this.adopt(ack);
    else if (ack) this.refusal = ack.error;
  }

  /** Enters, and goes to the first game once there is one. A host is never taken off the projector unasked. */
  async join(): Promise<void> {
    const { connection, identity } = this.services;
    const argument = { ...this.named, name: identity.name };
    const joined = this.settle(await connection.send('tournament:join', argument, this.leaving.signal));
    if (joined && !this.me.host) this.seek();
  }

  seek(): void {
    this.wish(true);
    this.advance();
  }

  /** Stops waiting for an opponent, which the server hears as leaving and coming back. */
  async pause(): Promise<void> {
    this.wish(false);
    await this.services.connection.send('tournament:leave', {}, this.leaving.signal);
    await this.refresh();
    // A pairing that was made meanwhile must not be missed.
    if (this.room) this.seek();
  }

  /** One of the host's commands. Gives whether it was done. */
  async order<Name extends Order>(name: Name, fields: Omit<Argument<Name>, 'code' | 'id'>): Promise<boolean> {
    const argument = { ...fields, ...this.named, id: randomId() } as Argument<Order>;
    return this.settle(await this.services.connection.send<Order>(name, argument, this.leaving.signal));
  }

  private get isDaily(): boolean {
    return this.code === null || this.code.includes('-');
  }

  private get named(): { code: string } {
    return { code: this.tournament?.code ?? '' };
  }

  private wish(seeking: boolean): void {
    const { storage } = this.services;
    if (seeking || this.seeking) storage.save(SEEKING_KEY, seeking ? (this.code ?? '') : '');
    this.seeking = seeking;
    if (!seeking) this.asked = false;
  }

  private settle(ack: Answer): boolean {
    if (ack?.ok) this.adopt(ack);
    else if (ack) {
      this.wish(false);
      this.services.notices.refuse(ack.error);
      // The page offers only what can be done, so a refusal means that its picture is out of date.
      void this.refresh();
    }
    return ack?.ok === true;
  }

  private adopt({ tournament, me }: { tournament: Tournament; me: Me }): void {
    this.me = me;
    this.refusal = null;
    this.show(tournament);
  }

  private show(tournament: Tournament): void {
    this.tournament = tournament;
    this.setTime(tournament.now);
    if (this.step === 'wait' && !this.me.host) this.wish(true);
    this.advance();
  }

  /** The close, and the daily board's midnight, are only moments in time: the page asks again when they come. */
  private setTime(now: number): void {
    const { clock } = this.services;
    this.offsetMs = now - clock.now();
    this.cancelRefresh?.();
    const changesAt = this.code === null ? this.tournament?.nextAt : this.tournament?.endsAt;
    if (changesAt && this.tournament?.phase !== 'closed')
      this.cancelRefresh = clock.after(Math.max(0, changesAt - now) + MARGIN_MS, () => void this.refresh());
  }

  /** Takes a player who wants a game one step nearer to it. */
  private advance(): void {
    if (!this.seeking || this.step === 'wait') return;
    if (this.step === 'next' || this.step === 'seeking') return void this.askNext();
    this.wish(false);
    if (this.step !== 'resume' || !this.room) return;
    // Back from a game would otherwise lead to a page that sends the player straight into it again.
    this.services.router.go(pagePath('room', this.room), { arrival: 'seated', replace: !this.isDaily });
  }

  private async askNext(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    this.settle(await this.services.connection.send('tournament:next', this.named, this.leaving.signal));
  }
}
