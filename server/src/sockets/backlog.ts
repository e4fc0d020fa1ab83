import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { MAX_BACKLOG_BYTES } from '../guards/limits.ts';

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
