import { randomInt } from 'node:crypto';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { newGame, throwDie, type ToyGame } from './toy-game.ts';

// The baseline, plain socket.io: one broadcast and one acknowledgement, nothing checked or stored.
const games = new Map<string, ToyGame & { seq: number }>();
const http = createServer((_, response) => response.end());
const io = new Server(http);

io.on('connection', (socket) => {
  const room = String(socket.handshake.query.room);
  const game = games.get(room) ?? { ...newGame(), seq: 0 };
  games.set(room, game);
  void socket.join(room);
  socket.on('command', (_command: unknown, answer: (answer: unknown) => void) => {
    const [seat, die] = [game.turn, randomInt(1, 7)];
    throwDie(game, die);
    io.to(room).emit('update', { seq: ++game.seq, seat, die, to: game.squares[seat] });
    answer({ ok: true });
  });
});
http.listen(Number(process.env.PORT), '127.0.0.1');
