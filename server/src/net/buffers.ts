import type { Logger } from 'pino';
import type { Server, Socket } from 'socket.io';
import { MAX_BACKLOG_BYTES } from './limits.ts';

const NOTHING = Object.freeze({});
const NO_REQUEST = Object.freeze({ headers: NOTHING, socket: NOTHING, connection: NOTHING });

/** Drops a client that has stopped reading. It loses nothing, since it gets a snapshot when it comes back. */
export function capBacklog({ conn }: Socket, log: Logger): void {
  let bytes = 0;
  conn.on('flush', () => (bytes = 0));
  conn.on('packetCreate', ({ data }: { data?: { length: number } }) => {
    bytes += data?.length ?? 0;
    if (bytes <= MAX_BACKLOG_BYTES) return;
    log.info('Dropped a client that has stopped reading');
    conn.close(true);
  });
}

/**
 * Empties each write buffer once it is sent. Engine.IO throws the array away instead, but by then it has waited for
 * seconds and grown old, and a dead old object keeps what it holds alive until the next full collection. That was
 * more than half of all that a shot left in the old generation.
 */
export function emptySentBuffers({ engine }: Server): void {
  const flushing: unknown[][] = [];
  engine.on('flush', (_conn: unknown, buffer: unknown[]) => flushing.push(buffer));
  engine.on('drain', () => flushing.pop()?.fill(null));
}

/** Lets go of a socket's first HTTP request and of its handshake, which nothing reads once it is admitted. */
export function forgetHandshake({ conn, handshake }: Socket): void {
  Object.assign(conn, { request: NO_REQUEST });
  Object.assign(handshake, { headers: NOTHING, query: NOTHING, auth: NOTHING, url: '', time: '' });
}
