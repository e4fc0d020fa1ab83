// A client that misbehaves, in a process of its own: `node nuisance.js URL KIND`. It comes back whenever it is cut off.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { io } from 'socket.io-client';

const [url, kind] = process.argv.slice(2);
const socket = io(url, { transports: ['websocket'], auth: { token: randomUUID() } });
process.on('disconnect', () => process.exit());

/** A grid with sides of 11 to 15 takes ships of 10 round its middle only, which no count of cells shows. */
function* unfittable() {
  for (let width = 13; width <= 15; width++) {
    for (let height = 13; height <= 15; height++) {
      const middle = (width - 10) * (height - 10);
      const tooMany = Array((width * height - middle) / 10 + 1).fill(10);
      for (let last = 1; last <= middle - 10 && tooMany.length < 20; last++)
        yield { width, height, fleet: [...tooMany, last] };
    }
  }
}

const ACTS = {
  async flood() {
    for (let sent = 0; sent < 200 && socket.connected; sent++)
      socket.emit('player:games', {}, () => undefined);
    await delay(10);
  },
  async search() {
    for (const rules of unfittable()) {
      const start = performance.now();
      const { error } = await socket.emitWithAck('room:create', { mode: 'solo', rules });
      if (error.code === 'fleet-does-not-fit') process.send(performance.now() - start);
      else await delay(10);
    }
  },
};

for (;;) await ACTS[kind]();
