// The yardstick: a bare Socket.IO server that passes on messages of Plouf's size, and judges and stores nothing.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
let rooms = 0;

new Server(http).on('connection', (socket) => {
  function enter(room, acknowledge) {
    socket.join(room);
    acknowledge({ ok: true, snapshot: { room } });
  }
  socket.on('room:create', (_, acknowledge) => enter(String(rooms++).padStart(6, 'R'), acknowledge));
  socket.on('room:join', ({ room }, acknowledge) => enter(room, acknowledge));
  socket.on('room:watch', ({ room }, acknowledge) => enter(room, acknowledge));
  socket.on('game:place', (_, acknowledge) =>
    acknowledge({ ok: true, events: [{ type: 'started', turn: 0 }] }),
  );
  socket.on('game:fire', ({ room, move, cells: [{ x, y }] }, acknowledge) => {
    const seat = move % 2;
    const shots = [{ x, y, result: 'miss' }];
    const events = [{ seq: move + 6, at: Date.now(), type: 'fired', seat, shots, turn: 1 - seat }];
    socket.to(room).emit('room:events', { room, events });
    acknowledge({ ok: true, events });
  });
});

http.listen({ port: Number(process.env.PORT), host: '127.0.0.1', backlog: 4096 }, () => {
  console.log(`http://localhost:${process.env.PORT}`);
});
