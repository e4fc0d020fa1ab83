import type { Ack, Argument, CommandName, Refusal, RefusalCode, ServerToClient } from '@plouf/shared';
import { io, type Socket } from 'socket.io-client';

const ACK_TIMEOUT_MS = 10_000;
const PROBE_TIMEOUT_MS = 2_500;
/** A connection that comes back sooner than this is not worth a word. */
const QUIET_MS = 700;
const PASSING: readonly RefusalCode[] = ['rate-limited', 'server-full', 'unavailable'];

type AnyCommand = Record<string, (argument: unknown, acknowledge: (ack: unknown) => void) => void>;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Connection {
  /** Why commands are not getting through, while they are being tried again. */
  trouble = $state.raw<Refusal | 'offline' | null>(null);

  private token = '';
  private quiet: ReturnType<typeof setTimeout> | undefined;
  private readonly socket: Socket<ServerToClient, AnyCommand> = io({
    path: new URL('socket.io/', document.baseURI).pathname,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    autoConnect: false,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2_500,
    timeout: 8_000,
    auth: (give) => give({ token: this.token }),
  });

  constructor() {
    this.socket.on('connect', () => {
      clearTimeout(this.quiet);
      this.quiet = undefined;
      this.trouble = null;
    });
    this.socket.on('disconnect', (reason) => this.lost(reason === 'io server disconnect'));
    this.socket.on('connect_error', (error: Error & { data?: Refusal }) => {
      if (error.data) this.trouble = error.data;
      this.lost(!this.socket.active);
    });
    document.addEventListener('visibilitychange', () => void this.wake());
    addEventListener('online', () => void this.wake());
  }

  /** Connects as this player, unless it already has. */
  signIn(token: string): void {
    if (token === this.token) return;
    this.token = token;
    this.reconnect();
  }

  /** Calls `handlers` until `signal` aborts. */
  listen(handlers: ServerToClient & { connect: () => void }, signal: AbortSignal): void {
    const { connect, 'room:events': events, 'room:presence': presence } = handlers;
    this.socket.on('connect', connect).on('room:events', events).on('room:presence', presence);
    signal.addEventListener('abort', () => {
      this.socket.off('connect', connect).off('room:events', events).off('room:presence', presence);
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
    for (let tries = 1; ; tries++) {
      if (!this.socket.connected) await new Promise<void>((resolve) => this.socket.once('connect', resolve));
      if (signal.aborted) return null;
      const ack = await this.ask(name, argument, ACK_TIMEOUT_MS);
      if (signal.aborted) return null;
      if (!ack) continue;
      if (ack.ok || !PASSING.includes(ack.error.code)) {
        this.trouble = null;
        return ack;
      }
      this.trouble = ack.error;
      await pause(Math.min(tries * 500, 3_000));
      if (signal.aborted && this.socket.connected) this.trouble = null;
    }
  }

  /** Stops following the room. A connection that is down follows none anyway. */
  leave(): void {
    if (this.socket.connected) void this.ask('room:leave', {}, ACK_TIMEOUT_MS);
  }

  /** Null means that the outcome is unknown. Silence from a socket that looks alive means that it is not. */
  private async ask<Name extends CommandName>(
    name: Name,
    argument: Argument<Name>,
    timeoutMs: number,
  ): Promise<Ack<Name> | null> {
    const { id } = this.socket;
    try {
      const command: string = name;
      return (await this.socket.timeout(timeoutMs).emitWithAck(command, argument)) as Ack<Name>;
    } catch {
      if (this.socket.connected && this.socket.id === id) this.reconnect();
      return null;
    }
  }

  /** A phone freezes a hidden page, and its socket may have died without a word. */
  private async wake(): Promise<void> {
    if (document.hidden || this.token === '') return;
    if (this.socket.connected) await this.ask('player:games', { active: true }, PROBE_TIMEOUT_MS);
    else this.reconnect();
  }

  private reconnect(): void {
    this.socket.disconnect().connect();
  }

  /** Socket.IO reconnects by itself, except when the server has turned it away. */
  private lost(turnedAway: boolean): void {
    this.quiet ??= setTimeout(() => (this.trouble ??= 'offline'), QUIET_MS);
    if (turnedAway) setTimeout(() => this.socket.connect(), 1_000 + Math.random() * 2_000);
  }
}
