import { isBetweenPeople, type Ack, type Argument, type Preset } from '@plouf/shared';
import { t } from '../../text/language.svelte.ts';
import { randomId } from '../browser/chance.ts';
import { within } from '../browser/clock.ts';
import { roomPath, type Arrival } from '../browser/router.svelte.ts';
import type { Services } from '../services.ts';

type Request = Argument<'room:create'>;
type Opened = Promise<Ack<'room:create'> | null>;

/** A room that takes longer than the first to open leads to asking the time, which a live server gives within the second. */
const [USUAL_MS, SILENCE_MS] = [1_000, 1_300];

const needsServer = (request: Request): boolean =>
  isBetweenPeople(request) || request.votes === true || request.day !== undefined;

/** Opens a room and goes there, for as long as its page is on screen. */
export class Launcher {
  busy = $state(false);
  private attempt = new AbortController();

  constructor(
    private readonly services: Services,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.giveUp());
  }

  /** On the server while it answers. Without it, a game that needs nobody else is played on the device. */
  create(request: Request): Promise<void> {
    return this.open('seated', (common, signal) => {
      const argument = { ...common, ...request };
      const served = this.services.connection.send('room:create', argument, signal);
      if (needsServer(request)) return this.awaitServer(served);
      return Promise.race([
        served,
        this.standIn(argument, signal).then((ack) => ack ?? this.awaitServer(served)),
      ]);
    });
  }

  createOnDevice(request: Request): Promise<void> {
    return this.open('seated', async (common, signal) => {
      const ack = await this.services.device
        .linkFor(0)
        .send('room:create', { ...common, ...request }, signal);
      if (!ack) this.services.notices.warn(t().frame.loadFailed);
      return ack;
    });
  }

  find(preset: Preset): Promise<void> {
    return this.open('quick', (common, signal) =>
      this.awaitServer(this.services.connection.send('room:find', { preset, ...common }, signal)),
    );
  }

  private async standIn(request: Request, signal: AbortSignal): Opened {
    const { connection, clock, device } = this.services;
    if (!connection.trouble) {
      await new Promise<void>((resolve) => clock.after(USUAL_MS, resolve));
      if (signal.aborted || (await within(clock, SILENCE_MS, connection.send('server:time', {}, signal))))
        return null;
    }
    return signal.aborted ? null : device.linkFor(0).send('room:create', request, signal);
  }

  private awaitServer(served: Opened): Opened {
    if (this.busy && this.services.connection.trouble === 'offline')
      this.services.notices.warn(t().frame.needsServer);
    return served;
  }

  /** A room that opens when nobody waits for it must not show its host as being there. */
  private giveUp(): void {
    this.attempt.abort();
    if (this.busy) this.services.connection.leave();
  }

  private async open(
    arrival: Arrival,
    ask: (common: { id: string; name: string }, signal: AbortSignal) => Opened,
  ): Promise<void> {
    const { connection, identity, notices, router } = this.services;
    // Only a press that waits for a lost server gives way to another.
    if (this.busy && !connection.trouble) return;
    this.giveUp();
    const attempt = (this.attempt = new AbortController());
    this.busy = true;
    const ack = await ask({ id: randomId(), name: identity.name }, attempt.signal);
    if (attempt.signal.aborted) return;
    attempt.abort();
    this.busy = false;
    if (ack?.ok) router.go(roomPath(ack.snapshot.room), { arrival });
    else if (ack) notices.refuse(ack.error);
  }
}
