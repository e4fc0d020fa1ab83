import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import type { WebSocket } from 'ws';
import { FLOOD } from './limits.ts';

/** Time for the last refusals to arrive. Left to itself, a closing WebSocket would wait 30 s for its peer. */
const PARTING_MS = 1_000;

/** The WebSocket under a connection, which Engine.IO keeps private. Long-polling has none. */
const wireOf = (conn: Socket['conn']): WebSocket | undefined =>
  (conn.transport as unknown as { socket?: WebSocket }).socket;

/** Cuts off a connection that floods. Everything counts: commands, handshakes, stray answers and heartbeats. */
export function capPackets(conn: Socket['conn'], log: Logger): void {
  let packets = 0;
  let periodEnd = 0;

  function count(): void {
    const now = performance.now();
    if (now >= periodEnd) [packets, periodEnd] = [0, now + FLOOD.seconds * 1000];
    if (packets++ !== FLOOD.packets) return;
    log.info('Cut off a client that floods');
    const wire = wireOf(conn);
    wire?.pause();
    setImmediate(() => conn.close());
    setTimeout(() => (wire ? wire.terminate() : conn.close(true)), PARTING_MS).unref();
  }

  const countFrames = (): void => void wireOf(conn)?.on('ping', count).on('pong', count);
  conn.on('packet', count).on('upgrade', countFrames);
  countFrames();
}
