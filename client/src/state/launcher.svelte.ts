import type { Ack, Argument, Preset } from '@plouf/shared';
import { randomId } from './chance.ts';
import { connection } from './connection.svelte.ts';
import { identity } from './identity.svelte.ts';
import { notices } from './notices.svelte.ts';
import { roomPath, router, type Arrival } from './router.svelte.ts';

/** Opens a room and goes there, one at a time, for as long as its page is on screen. */
export class Launcher {
  busy = $state(false);

  constructor(private readonly signal: AbortSignal) {}

  create(request: Argument<'room:create'>): Promise<void> {
    return this.open('seated', (common) =>
      connection.send('room:create', { ...request, ...common }, this.signal),
    );
  }

  find(preset: Preset): Promise<void> {
    return this.open('quick', (common) => connection.send('room:find', { preset, ...common }, this.signal));
  }

  private async open(
    arrival: Arrival,
    ask: (common: { id: string; name: string }) => Promise<Ack<'room:create'> | null>,
  ): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const ack = await ask({ id: randomId(), name: identity.name });
    this.busy = false;
    if (ack?.ok) router.go(roomPath(ack.snapshot.room), { arrival });
    else if (ack) notices.refuse(ack.error);
  }
}
