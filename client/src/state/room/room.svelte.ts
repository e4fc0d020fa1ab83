import {
  canCancel,
  COMPUTER_SEAT,
  isSlow,
  normalizeFleet,
  RECORD_FORMAT,
  SEATS,
  type Argument,
  type CommandName,
  type Fleet,
  type Game,
  type GameEvent,
  type GameRecord,
  type Move,
  type Presence,
  type Recalled,
  type Refusal,
  type Seat,
  type Snapshot,
} from '@plouf/shared';
import { t } from '../../text/language.svelte.ts';
import { isOnDevice, roomPath, type Stance } from '../browser/routes.ts';
import type { Services } from '../services.ts';
import { Countdown } from './countdown.svelte.ts';
import { Pacer } from './pacer.svelte.ts';
import { Snapshots } from './snapshots.ts';

type GameCommand = Extract<CommandName, `game:${string}`>;

/** One room as this tab follows it, from its first snapshot until the tab leaves. */
export class RoomState {
  status = $state<'loading' | 'ready' | 'missing'>('loading');
  /** Why the room is missing. */
  refusal = $state.raw<Refusal | null>(null);
  /** The seat that this tab plays: null for a spectator. */
  seat = $state<Seat | null>(null);
  /** Whether the player has a seat here, even if this tab only watches. */
  hasSeat = $state(false);
  /** Two players share this device. The tab has no `seat`, so that it shows what both may see, and plays for either. */
  hasBothSeats = false;
  fleet = $state.raw<Fleet | null>(null);
  presence = $state.raw<Presence>({ online: [true, true], spectators: 0, claimAt: null });
  /** The game as it was when this tab came. */
  found = $state.raw<Game | null>(null);
  /** The reaction that each player has just had, in the reader's words. */
  sayings = $state.raw<[string | null, string | null]>([null, null]);
  askedRematch = $state(false);
  /** A tournament may take shots from the field only, and may keep its rooms from being shared. */
  typedOnly = $state(false);
  sealed = $state(false);
  /** The other player has been forgotten, so there can be no rematch. */
  rivalGone = $state(false);
  /** What the computer remembered, if this player may know it. Null until the end, and until it has come. */
  recalled = $state.raw<Recalled | null>(null);

  readonly log = new Pacer((event, game, behind) => {
    this.services.commentary.tell(event, game, this.seat);
    const listener = this.hasBothSeats && 'seat' in event ? event.seat : this.seat;
    // What was missed during a disconnection is read out, but does not sound all at once.
    if (behind < 2) this.services.commentary.soundOut(event, game, listener);
  });
  readonly game: Game = $derived(this.log.shown);
  readonly countdown: Countdown;
  private readonly leaving = new AbortController();
  readonly signal: AbortSignal = this.leaving.signal;
  private readonly snapshots: Snapshots;

  constructor(
    readonly services: Services,
    readonly code: string,
    readonly stance: Stance,
    seated: boolean,
  ) {
    const claim = () => this.command('game:claim', { room: code }, { quietly: true });
    const probe = () => services.connection.probe();
    this.countdown = new Countdown(this, services.clock, { claim, probe }, this.signal);
    this.snapshots = new Snapshots(
      services.connection,
      {
        code,
        stance,
        signal: this.signal,
        events: () => this.log.latest.events,
        adopt: (...news) => this.adopt(...news),
        miss: (refusal) => void ([this.status, this.refusal] = ['missing', refusal]),
      },
      seated,
    );
  }

  /** Whether others can be sent to this room. */
  get hasLink(): boolean {
    return !this.sealed && !isOnDevice(this.code);
  }

  get record(): GameRecord {
    return { format: RECORD_FORMAT, room: this.code, events: this.log.latest.events, ...this.recalled };
  }

  /** Asks for the room again, as when its seal is lifted. */
  refresh(): void {
    void this.snapshots.refresh();
  }

  /** Starts following the room, and gives the function that stops. */
  follow(): () => void {
    this.services.connection.listen(
      {
        connect: () => void (this.snapshots.isAsking || this.snapshots.refresh()),
        time: (now) => this.countdown.setServerTime(now),
        'room:events': ({ room, events }) => room === this.code && this.receive(events),
        'room:amended': ({ room }) => room === this.code && this.snapshots.refresh(),
        'room:presence': ({ room, ...presence }) => room === this.code && this.observe(presence),
      },
      this.signal,
    );
    void this.snapshots.refresh();
    return () => {
      this.leaving.abort();
      this.log.stop();
      if (this.log.latest.quick && canCancel(this.log.latest) && this.seat !== null) void this.endSearch();
      this.services.connection.leave();
    };
  }

  /** A seat's fleet, if this viewer may know it. */
  fleetOf(seat: Seat): Fleet | null {
    return this.game.ending?.fleets[seat]?.ships ?? (seat === this.seat ? this.fleet : null);
  }

  async sit(name: string): Promise<void> {
    const refusal = await this.snapshots.sit(name);
    if (refusal) this.services.notices.refuse(refusal);
  }

  async place(ships: Fleet): Promise<void> {
    // Set first: a `placed` event with no fleet to show means that another tab placed it.
    this.fleet = normalizeFleet(ships);
    if (!(await this.command('game:place', { room: this.code, ships }))) this.fleet = null;
  }

  play(move: Move): Promise<boolean> {
    const common = { room: this.code, move: this.log.latest.move };
    return 'power' in move
      ? this.command('game:power', { ...common, ...move })
      : this.command('game:fire', { ...common, ...move });
  }

  act(name: 'game:resign' | 'game:cancel' | 'game:claim' | 'game:rematch'): Promise<boolean> {
    if (name !== 'game:rematch') return this.command(name, { room: this.code });
    this.askedRematch = true;
    const renamed = this.stance === 'self' && { name: this.services.identity.name };
    return this.command(name, { room: this.code, ...renamed });
  }

  /** Leaving a quick match before its battle ends it. If the battle has just begun, the player is taken back. */
  private async endSearch(): Promise<void> {
    const { connection, router } = this.services;
    const ack = await connection.send('game:cancel', { room: this.code }, new AbortController().signal);
    if (ack && !ack.ok && ack.error.code === 'wrong-phase')
      router.go(roomPath(this.code), { arrival: 'quick' });
  }

  private async command<Name extends GameCommand>(
    name: Name,
    argument: Argument<Name>,
    { quietly = false } = {},
  ): Promise<boolean> {
    const ack = await this.services.connection.send<GameCommand>(name, argument, this.signal);
    if (!ack) return false;
    if (ack.ok) this.receive(ack.events);
    else {
      if (name === 'game:cancel' && ack.error.code === 'wrong-phase')
        this.services.notices.warn(t().status.tooLate);
      else if (!quietly) this.services.notices.refuse(ack.error);
      // The page checks what it sends, so a refusal means that it has the wrong picture of the game.
      void this.snapshots.refresh();
    }
    return ack.ok;
  }

  private receive(events: GameEvent[]): void {
    const whole = this.status === 'ready' && this.log.add(events);
    const placedElsewhere =
      this.seat !== null && !this.fleet && this.log.latest.commitments[this.seat] !== null;
    const seatTaken = !this.hasSeat && events.some(({ type }) => type === 'joined');
    const { ending, players } = this.log.latest;
    const recalls =
      ending !== null && !this.recalled && this.hasSeat && players[COMPUTER_SEAT]?.memory !== undefined;
    if (ending && !recalls) this.recalled ??= {};
    if (!whole || placedElsewhere || seatTaken || recalls) void this.snapshots.refresh();
    for (const { at } of events) this.countdown.catchUp(at);
    this.countdown.review();
  }

  private observe(presence: Presence): void {
    for (const seat of SEATS) {
      const online = presence.online[seat];
      const changed = this.status === 'ready' && !isSlow(this.game) && online !== this.presence.online[seat];
      // A guest's first arrival is told by its own event.
      if (changed && (!online || this.game.commitments[seat] !== null))
        this.services.commentary.tellPresence(this.game, seat, online, this.seat);
    }
    this.presence = presence;
    this.countdown.review();
  }

  private adopt(snapshot: Snapshot, seated: boolean, goesOn: boolean): void {
    const { seat, fleet, events, presence, now, seen, seenSalt } = snapshot;
    [this.sealed, this.rivalGone] = [snapshot.sealed ?? false, snapshot.rivalGone ?? false];
    if (events.some(({ type }) => type === 'ended')) this.recalled = { seen, seenSalt };
    this.hasSeat = seat !== null;
    this.seat = seated ? seat : null;
    this.fleet = fleet ?? (goesOn ? this.fleet : null);
    this.observe(presence);
    if (goesOn && this.status === 'ready') this.log.add(events);
    else this.log.reset(events);
    if (!this.found || this.found.events.length > events.length) this.found = this.log.latest;
    this.status = 'ready';
    this.countdown.setServerTime(now);
  }
}
