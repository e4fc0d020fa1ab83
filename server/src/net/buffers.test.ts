import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { emptySentBuffers } from './buffers.ts';

test.each(['websocket', 'polling'])(
  'over %s, a message arrives whole and its buffer keeps nothing',
  async (transport) => {
    const http = createServer().listen(0, '127.0.0.1');
    const server = new Server(http);
    emptySentBuffers(server);
    const buffers: unknown[][] = [];
    server.engine.on('flush', (_conn: unknown, buffer: unknown[]) => buffers.push(buffer));
    server.on('connection', (socket: Socket) => socket.on('echo', (text, answer) => answer(text)));
    await once(http, 'listening');
    const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, {
      transports: [transport],
    });
    onTestFinished(async () => {
      client.close();
      await server.close();
    });
    expect(await Promise.all(['a', 'b'].map((text) => client.emitWithAck('echo', text)))).toEqual(['a', 'b']);
    expect(new Set(buffers.flat())).toEqual(new Set([null]));
  },
);
