import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import {
  explainRefusal,
  RIVAL_WORDS,
  WORDS,
  type Ack,
  type Argument,
  type CommandName,
  type Language,
  type Refusal,
  type Reply,
  type RivalWords,
} from '@plouf/shared';
import { io, type Socket } from 'socket.io-client';
import { RunError, UsageError } from '../../usage-error.ts';

const ANSWER_MS = 5_000;
const RETRY_MS = 500;
/** A pause that is longer than this is explained. */
const NOTICED_MS = 3_000;
const PASSING: readonly Refusal['code'][] = ['rate-limited', 'server-full', 'unavailable'];

/** A program's line to a server. It outlasts outages and limits, and is the same player throughout. */
export class ServerLine {
  readonly socket: Socket;
  readonly words: RivalWords;
  /** How many times it has connected. A socket that is new follows nothing. */
  connections = 0;
  /** The room in which it is playing. */
  room: string | null = null;
  private wake: () => void = () => undefined;

  constructor(
    private readonly home: URL,
    name: string | undefined,
    private readonly language: Language,
  ) {
    this.words = RIVAL_WORDS[language];
    this.socket = io(home.origin, {
      path: `${home.pathname}socket.io/`,
      auth: { token: randomUUID(), name, bot: true },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: 2 * ANSWER_MS,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: 2_000,
    });
    this.socket.onAny(() => this.wake());
    this.socket.on('connect', () => {
      this.connections++;
      this.wake();
    });
    // Socket.IO tries again by itself, except after the server has said no.
    this.socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      if (!this.socket.active) void this.pause(data).then(() => this.socket.connect());
    });
    this.socket.on('disconnect', (reason) => {
      if (reason === 'io client disconnect') return;
      console.error(this.words.reconnecting);
      if (!this.socket.active) void this.pause().then(() => this.socket.connect());
    });
  }

  /** A server that was never reached is a wrong link, not an outage to wait out. */
  open(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.socket.once('connect', resolve).on('connect_error', ({ data }: Error & { data?: Refusal }) => {
        if (!data || !PASSING.includes(data.code))
          reject(new UsageError(this.words.unreachable(this.home.href)));
      });
    });
  }

  /** Its token dies with it, so no rival should be left waiting for this seat. */
  async resign(): Promise<void> {
    if (this.room !== null && this.socket.connected) await this.sendOnce('game:resign', { room: this.room });
  }

  close(): void {
    this.socket.off().disconnect();
  }

  /** Sends a command until it has a final answer. */
  async send<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Ack<Name>> {
    for (;;) {
      while (!this.socket.connected) await this.news(RETRY_MS);
      const ack = await this.sendOnce(name, argument);
      if (ack && (ack.ok || !PASSING.includes(ack.error.code))) return ack;
      // A line that has died silently takes much longer to be noticed than to be replaced.
      if (!ack && this.socket.connected) this.socket.io.engine.close();
      await this.pause(ack?.error);
    }
  }

  /** Null when no answer came. */
  sendOnce<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Ack<Name> | null> {
    const answer = this.socket.timeout(ANSWER_MS).emitWithAck(name as string, argument) as Promise<Ack<Name>>;
    return answer.catch(() => null);
  }

  /** As `send`, where a refusal ends the run. */
  async must<Name extends CommandName>(name: Name, argument: Argument<Name>): Promise<Reply<Name>> {
    const ack = await this.send(name, argument);
    return ack.ok ? ack : this.fail(ack.error);
  }

  fail(refusal: Refusal): never {
    throw new RunError(explainRefusal(WORDS[this.language], refusal));
  }

  /** Waits for a push or a new connection, for `limitMs` at most. */
  news(limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, limitMs);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private async pause(refusal?: Refusal): Promise<void> {
    const waitMs = refusal?.retryMs ?? RETRY_MS;
    if (waitMs > NOTICED_MS) console.error(this.words.held(Math.ceil(waitMs / 1000)));
    await delay(waitMs);
  }
}
