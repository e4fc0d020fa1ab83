import type { Ack, Argument, Preset } from '@plouf/shared';
import { randomId } from '../browser/chance.ts';
import { roomPath, type Arrival } from '../browser/router.svelte.ts';
import type { Services } from '../services.ts';

/** Opens a room and goes there, one at a time, for as long as its page is on screen. */
export class Launcher {
  busy = $state(false);

  constructor(
    private readonly services: Services,
    private readonly signal: AbortSignal,
  ) {}

  /** `onopen` hears the room's code before its page is shown. */
  create(request: Argument<'room:create'>, onopen?: (code: string) => void): Promise<void> {
    return this.open(
      'seated',
      (common) => this.services.connection.send('room:create', { ...common, ...request }, this.signal),
      onopen,
    );
  }

  find(preset: Preset): Promise<void> {
    return this.open('quick', (common) =>
      this.services.connection.send('room:find', { preset, ...common }, this.signal),
    );
  }

  private async open(
    arrival: Arrival,
    ask: (common: { id: string; name: string }) => Promise<Ack<'room:create'> | null>,
    onopen?: (code: string) => void,
  ): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    // A room that opens after its page has gone must not show its host as waiting there.
    const leave = (): void => this.services.connection.leave();
    this.signal.addEventListener('abort', leave);
    const ack = await ask({ id: randomId(), name: this.services.identity.name });
    this.signal.removeEventListener('abort', leave);
    this.busy = false;
    if (ack?.ok) onopen?.(ack.snapshot.room);
    if (ack?.ok) this.services.router.go(roomPath(ack.snapshot.room), { arrival });
    else if (ack) this.services.notices.refuse(ack.error);
  }
}
