import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Socket as TcpSocket } from 'node:net';
import WebSocket from 'ws';
import { dial, wireOf, type Site } from '../test/support/client.ts';
import { later } from '../test/support/machine.ts';

/** A new player's connection. */
export type Line = {
  emitWithAck(name: string, argument: object): Promise<unknown>;
  on(name: string, listener: (payload: never) => void): unknown;
  disconnect(): unknown;
  /** What has crossed its TCP connection, both ways. */
  bytes(): number;
};
export type Connect = (site: Site) => Line;

export function bytesOf(ws: unknown): number {
  const { _socket: tcp } = ws as { _socket: TcpSocket };
  return tcp.bytesRead + tcp.bytesWritten;
}

/** The client that pages and bots use. */
export const connectClient: Connect = (site) => {
  const socket = dial(site, { auth: { token: randomUUID() }, reconnection: false });
  return Object.assign(socket as Omit<Line, 'bytes'>, {
    bytes: () => bytesOf(wireOf(socket.io.engine)),
  });
};

const PLAYERS_AN_ADDRESS = 60;
let players = 0;

/** What a proxy would add for the next player, who shares an address with a class of others. */
function forwarding(): Record<string, string> {
  const address = Math.floor(players++ / PLAYERS_AN_ADDRESS);
  return { 'X-Forwarded-For': `10.0.${(address >> 8) & 255}.${address & 255}` };
}

/**
 * The same packets, written on a plain WebSocket. Ten thousand real clients in one process pause for their own
 * garbage, for longer than the delays that they are there to measure.
 */
export const connectLight: Connect = ({ url }) => {
  const ws = new WebSocket(`${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`, {
    headers: forwarding(),
  });
  const pushes = new EventEmitter();
  const answers = new Map<number, (answer: unknown) => void>();
  let nextId = 0;
  const admitted = new Promise<void>((resolve, reject) => {
    ws.on('error', reject).on('message', (data) => {
      const packet = String(data);
      if (packet === '2') return ws.send('3');
      if (packet.startsWith('0')) return ws.send(`40${JSON.stringify({ token: randomUUID() })}`);
      if (packet.startsWith('40')) return resolve();
      if (packet.startsWith('42') && pushes.listenerCount(packet.slice(4, packet.indexOf('"', 4))) === 0)
        return;
      const start = packet.indexOf('[');
      const [first, second] = JSON.parse(packet.slice(start)) as unknown[];
      if (packet.startsWith('42')) return void pushes.emit(String(first), second);
      const id = Number(packet.slice(2, start));
      answers.get(id)?.(first);
      answers.delete(id);
    });
  });
  later(() => ws.terminate());
  return {
    async emitWithAck(name, argument) {
      await admitted;
      ws.send(`42${nextId}${JSON.stringify([name, argument])}`);
      return new Promise((resolve) => answers.set(nextId++, resolve));
    },
    on: (name, listener) => pushes.on(name, listener as (payload: unknown) => void),
    disconnect: () => ws.terminate(),
    bytes: () => bytesOf(ws),
  };
};
