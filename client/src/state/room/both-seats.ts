import { owes, type Ack, type Argument, type CommandName, type Presence, type Seat } from '@plouf/shared';
import type { Services } from '../services.ts';
import type { Link } from '../session/connection.svelte.ts';
import { RoomState } from './room.svelte.ts';

/** Both players are here, whatever one of their sockets is doing, and neither can claim against the other. */
const together = ({ spectators }: Presence): Presence => ({
  online: [true, true],
  spectators,
  claimAt: null,
});

/**
 * Two players' links as one. It sees what a spectator sees, so no screen can draw a hidden fleet, and it sends each
 * move as the player whom the game waits for.
 */
class BothSeats implements Link {
  constructor(
    private readonly links: [Link, Link],
    private readonly guestName: string | undefined,
    private readonly mover: () => Seat,
  ) {}

  send<Name extends CommandName>(
    name: Name,
    argument: Argument<Name>,
    signal: AbortSignal,
  ): Promise<Ack<Name> | null> {
    const { room } = argument as Argument<'room:join'>;
    if (name === 'room:watch') return this.join(room, signal) as Promise<Ack<Name> | null>;
    if (name === 'game:rematch') return this.rematch(room, signal) as Promise<Ack<Name> | null>;
    return this.links[name.startsWith('game:') ? this.mover() : 0].send(name, argument, signal);
  }

  sendOnce: Link['sendOnce'] = (name, argument) => this.links[0].sendOnce(name, argument);
  probe: Link['probe'] = () => this.links[0].probe();
  leave: Link['leave'] = () => this.links[0].leave();

  listen: Link['listen'] = (handlers, signal) => {
    const { connect, 'room:presence': observe } = handlers;
    this.links[0].listen(
      { ...handlers, 'room:presence': (push) => observe?.({ ...push, ...together(push) }) },
      signal,
    );
    if (connect) this.links[1].listen({ connect }, signal);
  };

  private async join(room: string, signal: AbortSignal): Promise<Ack<'room:join'> | null> {
    const host = await this.links[0].send('room:join', { room }, signal);
    if (!host?.ok) return host;
    const guest = await this.links[1].send('room:join', { room, name: this.guestName }, signal);
    if (!guest?.ok) return guest;
    const { snapshot } = guest;
    return {
      ok: true,
      snapshot: { ...snapshot, seat: null, fleet: null, presence: together(snapshot.presence) },
    };
  }

  private async rematch(room: string, signal: AbortSignal): Promise<Ack<'game:rematch'> | null> {
    const offer = await this.links[0].send('game:rematch', { room }, signal);
    if (!offer?.ok) return offer;
    const answer = await this.links[1].send('game:rematch', { room }, signal);
    return answer?.ok ? { ok: true, events: [...offer.events, ...answer.events] } : answer;
  }
}

/** A duel whose two seats are played on this device. `links` are its players'. */
export function openSharedRoom(services: Services, links: [Link, Link], code: string): RoomState {
  const mover = (): Seat => (owes(room.log.latest, 0) ? 0 : 1);
  const guestName = services.storage.load('shared-name.1') ?? undefined;
  const connection = new BothSeats(links, guestName, mover);
  const room: RoomState = new RoomState({ ...services, connection }, code, 'watch', false);
  room.hasBothSeats = true;
  return room;
}
