import { randomInt } from 'node:crypto';
import { Room, Server, type Client } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { openDatabase } from '@tumbletile/store/sqlite';
import { newGame, SEATS, throwDie } from '../src/load/toy-game.ts';

const State = schema({ squares: ['uint8'], turn: 'uint8', die: 'uint8' });

/** A row for each move, with the SQLite and the durability that Tumbletile has. */
function openLog(file: string): (room: string, seq: number, move: object) => void {
  const database = openDatabase(file);
  database.pragma('fullfsync = ON');
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec(
    'create table moves (room text, seq integer, move text, primary key (room, seq)) without rowid',
  );
  const insert = database.prepare('insert into moves values (?, ?, ?)');
  return (room, seq, move) => void insert.run(room, seq, JSON.stringify(move));
}

const store = process.env.SQLITE_FILE ? openLog(process.env.SQLITE_FILE) : null;

class Snakes extends Room<InstanceType<typeof State>> {
  override maxClients = SEATS;
  override state = new State();
  private readonly seats: string[] = [];
  private readonly game = newGame();
  private seq = 0;

  override onCreate(): void {
    this.state.squares.push(...this.game.squares);
    // A patch after each move, in place of one every 50 ms.
    this.patchRate = 0;
    this.onMessage('roll', (client) => {
      if (this.seats[this.game.turn] !== client.sessionId) return;
      const die = randomInt(1, 7);
      store?.(this.roomId, ++this.seq, { seat: this.game.turn, die, at: Date.now() });
      throwDie(this.game, die);
      this.state.die = die;
      this.game.squares.forEach((square, seat) => {
        if (this.state.squares[seat] !== square) this.state.squares[seat] = square;
      });
      this.state.turn = this.game.turn;
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    this.seats.push(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('snakes', Snakes);
await server.listen(Number(process.env.PORT), '127.0.0.1');
