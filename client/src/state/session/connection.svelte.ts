import type { Ack, Argument, CommandName, Refusal, RefusalCode, ServerToClient } from '@plouf/shared';
import { within, type Clock } from '../browser/clock.ts';
import type { Socket } from '../browser/socket.ts';

const ACK_TIMEOUT_MS = 10_000;
/** An answer later than this is followed by a probe, and a probe later than this by a new connection. */
const PATIENCE_MS = 1_500;
const MAX_PATIENCE_MS = 12_000;
/** A connection that comes back sooner than this is not worth a word. */
const QUIET_MS = 700;
const PASSING: readonly RefusalCode[] = ['rate-limited', 'server-full', 'unavailable'];
/** A longer wait, such as the end of a daily limit, is told to the player and not sat out. */
const LONGEST_WAIT_MS = 120_000;

const isPassing = ({ code, retryMs = 0 }: Refusal): boolean =>
  PASSING.includes(code) && retryMs <= LONGEST_WAIT_MS;

/** The server's pushes, each new connection, and the server's time whenever a probe brings it. */
export type Handlers = Partial<ServerToClient & { connect: () => void; time: (now: number) => void }>;

/** What a screen's state needs of a room's host, be it the server or the device. */
export type Link = Pick<Connection, 'send' | 'sendOnce' | 'listen' | 'leave' | 'probe'> &
  Partial<Pick<Connection, 'trouble'>>;

/** One player's line to the server, which mends itself. */
export class Connection {
  /** Why commands are not getting through, while they are being tried again. */
  trouble = $state.raw<Refusal | 'offline' | null>(null);

  private token = '';
  /** It doubles with each connection given up, so that a network that is only slow gets through in the end. */
  private patienceMs = PATIENCE_MS;
  private probing = false;
  private answers = 0;
  private cancelWord: (() => void) | undefined;
  private cancelRetry: (() => void) | undefined;
  private readonly timeListeners = new Set<(now: number) => void>();

  constructor(
    private readonly socket: Socket,
    private readonly clock: Clock,
  ) {
    socket.on('connect', () => {
      this.cancelWord?.();
      this.cancelWord = undefined;
      this.trouble = null;
    });
    socket.on('disconnect', () => this.lost());
    socket.on('connect_error', ({ data }: { data?: Refusal }) => this.lost(data));
  }

  /** Connects as this player, unless it already has. */
  signIn(token: string): void {
    if (token === this.token) return;
    this.token = token;
    this.socket.auth = { token };
    this.reconnect();
  }

  signOut(): void {
    this.token = '';
    this.socket.disconnect();
    this.cancelRetry?.();
  }

  /** Calls `handlers` until `signal` aborts. */
  listen({ time, ...pushes }: Handlers, signal: AbortSignal): void {
    if (time) this.timeListeners.add(time);
    for (const [name, handler] of Object.entries(pushes)) this.socket.on(name, handler);
    signal.addEventListener('abort', () => {
      if (time) this.timeListeners.delete(time);
      for (const [name, handler] of Object.entries(pushes)) this.socket.off(name, handler);
    });
  }

  /**
   * Sends a command until the server gives a final answer, which is safe since every command can be repeated.
   * Gives null if `signal` aborts first.
   */
  async send<Name extends CommandName>(
    name: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
  ): Promise<Ack<Name> | null> {
    for (let tries = 1; !signal.aborted; tries++) {
      if (!this.socket.connected) await this.nextConnection();
      const ack = signal.aborted ? null : await this.sendOnce(name, argument);
      if (!ack || signal.aborted) continue;
      if (ack.ok || !isPassing(ack.error)) return ack;
      await this.holdOff(ack.error, ack.error.retryMs ?? Math.min(tries * 500, 3_000), signal);
    }
    return null;
  }

  /** Null means that the outcome is unknown. */
  async sendOnce<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Ack<Name> | null> {
    if (!this.socket.connected) return null;
    const cancelProbe = this.clock.after(this.patienceMs, () => void this.probe());
    const ack = await within(
      this.clock,
      Math.max(ACK_TIMEOUT_MS, 3 * this.patienceMs),
      this.ask(name, argument),
    );
    cancelProbe();
    return ack;
  }

  /** Stops following the room. A connection that is down follows none anyway. */
  leave(): void {
    void this.sendOnce('room:leave', {});
  }

  /** A socket can die without a word. This tells a dead one from a busy server, and replaces it. */
  async probe(): Promise<void> {
    if (this.probing || !this.socket.connected) return;
    this.probing = true;
    const { answers } = this;
    const asked = this.ask('server:time', {}).then((ack) => ({ ack }));
    const outcome = await within(this.clock, this.patienceMs, asked);
    this.probing = false;
    if (outcome?.ack?.ok) for (const listener of this.timeListeners) listener(outcome.ack.now);
    if (outcome || this.answers > answers) return;
    this.patienceMs = Math.min(2 * this.patienceMs, MAX_PATIENCE_MS);
    this.reconnect();
  }

  /** For a page that was hidden, frozen or off the network. */
  wake(): void {
    if (this.socket.connected) void this.probe();
    else if (this.token !== '') this.reconnect();
  }

  private async ask<Name extends CommandName>(
    name: Name,
    argument: Argument<Name>,
  ): Promise<Ack<Name> | null> {
    const sentAt = this.clock.now();
    try {
      const ack = (await this.socket.emitWithAck(name, argument)) as Ack<Name>;
      this.answers++;
      if (this.clock.now() - sentAt < PATIENCE_MS / 2) this.patienceMs = PATIENCE_MS;
      return ack;
    } catch {
      return null;
    }
  }

  private nextConnection(): Promise<void> {
    const waiting = new AbortController();
    return new Promise<void>((connect) => this.listen({ connect }, waiting.signal)).then(() =>
      waiting.abort(),
    );
  }

  private async holdOff(refusal: Refusal, ms: number, signal: AbortSignal): Promise<void> {
    this.trouble = refusal;
    await within(this.clock, ms, new Promise((resolve) => signal.addEventListener('abort', resolve)));
    // The word stays through the next try, so that it does not blink while the cause lasts.
    this.clock.after(signal.aborted ? 0 : QUIET_MS / 2, () => {
      if (this.trouble === refusal) this.trouble = this.socket.connected ? null : 'offline';
    });
  }

  private reconnect(): void {
    this.socket.disconnect();
    this.cancelRetry?.();
    this.socket.connect();
  }

  /** Socket.IO reconnects by itself, except when the server has turned it away. */
  private lost(refusal?: Refusal): void {
    if (refusal) this.trouble = refusal;
    this.cancelWord ??= this.clock.after(QUIET_MS, () => (this.trouble ??= 'offline'));
    this.cancelRetry?.();
    if (this.socket.active) return;
    // A class that was turned away together does not come back all in the same instant.
    const waitMs = (refusal?.retryMs ?? 1_000) + Math.random() * 2_000;
    this.cancelRetry = this.clock.after(waitMs, () => this.socket.connect());
  }
}
