import {
  normalizeFleet,
  SEATS,
  type Argument,
  type CommandName,
  type Fleet,
  type Game,
  type GameEvent,
  type Move,
  type Presence,
  type Seat,
  type Snapshot,
} from '@plouf/shared';
import { Pacer } from './pacer.svelte.ts';
import type { Stance } from '../browser/router.svelte.ts';
import type { Services } from '../services.ts';

type GameCommand = Extract<CommandName, `game:${string}`>;

/** One room as this tab follows it, from its first snapshot until the tab leaves. */
export class RoomState {
  status = $state<'loading' | 'ready' | 'missing'>('loading');
  /** The seat that this tab plays: null for a spectator. */
  seat = $state<Seat | null>(null);
  fleet = $state.raw<Fleet | null>(null);
  presence = $state.raw<Presence>({ online: [true, true], spectators: 0, claimAt: null });
  /** When this tab last saw each seat come online, by the server's clock: null if it never has. */
  cameAt = $state<[number | null, number | null]>([null, null]);
  /** The game as it was when this tab came. */
  found = $state.raw<Game | null>(null);
  /** The server's clock less this device's. */
  skewMs = 0;

  readonly log = new Pacer((event, game, behind) => {
    this.services.commentary.tell(event, game, this.seat);
    // What was missed during a disconnection is read out, but does not sound all at once.
    if (behind < 2) this.services.commentary.soundOut(event, game, this.seat);
  });
  readonly game: Game = $derived(this.log.shown);
  private readonly leaving = new AbortController();
  readonly signal: AbortSignal = this.leaving.signal;
  private syncing = false;
  private syncAgain = false;

  /** `seated` saves a first look at a room where the player is known to have a seat. */
  constructor(
    readonly services: Services,
    readonly code: string,
    readonly stance: Stance,
    private seated: boolean,
  ) {}

  /** Starts following the room, and gives the function that stops. */
  follow(): () => void {
    this.services.connection.listen(
      {
        connect: () => void (this.syncing || this.sync()),
        'room:events': ({ room, events }) => room === this.code && this.receive(events),
        'room:presence': ({ room, ...presence }) => room === this.code && this.observe(presence),
      },
      this.signal,
    );
    void this.sync();
    return () => {
      this.leaving.abort();
      this.log.stop();
      this.services.connection.leave();
    };
  }

  /** A seat's fleet, if this viewer may know it. */
  fleetOf(seat: Seat): Fleet | null {
    return this.game.ending?.fleets[seat]?.ships ?? (seat === this.seat ? this.fleet : null);
  }

  async sit(name: string): Promise<void> {
    const ack = await this.services.connection.send('room:join', { room: this.code, name }, this.signal);
    if (ack?.ok) this.adopt(ack.snapshot, true);
    else if (ack) this.services.notices.refuse(ack.error);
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

  act(name: 'game:resign' | 'game:claim' | 'game:rematch', { quietly = false } = {}): Promise<boolean> {
    return this.command(name, { room: this.code }, quietly);
  }

  private async command<Name extends GameCommand>(
    name: Name,
    argument: Argument<Name>,
    quietly = false,
  ): Promise<boolean> {
    const ack = await this.services.connection.send<GameCommand>(name, argument, this.signal);
    if (!ack) return false;
    if (ack.ok) this.receive(ack.events);
    else {
      if (!quietly) this.services.notices.refuse(ack.error);
      // The page checks what it sends, so a refusal means that it has the wrong picture of the game.
      void this.sync({ afresh: true });
    }
    return ack.ok;
  }

  private receive(events: GameEvent[]): void {
    const whole = this.status === 'ready' && this.log.add(events);
    const placedElsewhere =
      this.seat !== null && !this.fleet && this.log.latest.commitments[this.seat] !== null;
    const seatTaken =
      this.seat === null && this.stance !== 'watch' && events.some(({ type }) => type === 'joined');
    if (!whole || placedElsewhere || seatTaken) void this.sync();
  }

  private observe(presence: Presence): void {
    for (const seat of SEATS) {
      const online = presence.online[seat];
      const changed = this.status === 'ready' && online !== this.presence.online[seat];
      if (online && (changed || this.cameAt[seat] === null)) this.cameAt[seat] = Date.now() + this.skewMs;
      // A guest's first arrival is told by its own event.
      if (changed && (!online || this.game.commitments[seat] !== null))
        this.services.commentary.tellPresence(this.game, seat, online, this.seat);
    }
    this.presence = presence;
  }

  private async sync({ afresh = false } = {}): Promise<void> {
    this.syncAgain = this.syncing;
    if (this.syncing) return;
    this.syncing = true;
    const argument = { room: this.code };
    let ack = await this.services.connection.send(
      this.seated ? 'room:join' : 'room:watch',
      argument,
      this.signal,
    );
    if (ack?.ok && !this.seated && ack.snapshot.seat !== null && this.stance !== 'watch') {
      this.seated = true;
      ack = await this.services.connection.send('room:join', argument, this.signal);
    }
    this.syncing = false;
    if (ack?.ok) this.adopt(ack.snapshot, this.seated, afresh);
    else if (ack && this.seated) [this.seated, this.syncAgain] = [false, true];
    else if (ack) this.status = 'missing';
    if (this.syncAgain) await this.sync();
  }

  private adopt({ seat, fleet, events, presence, now }: Snapshot, seated: boolean, afresh = false): void {
    this.seated = seated;
    this.seat = seated ? seat : null;
    this.fleet = fleet ?? this.fleet;
    this.skewMs = now - Date.now();
    this.observe(presence);
    const rewound = afresh && events.length < this.log.latest.events.length;
    if (this.status === 'ready' && !rewound) this.log.add(events);
    else this.log.reset(events);
    this.found ??= this.log.latest;
    this.status = 'ready';
  }
}
