import { randomInt } from 'node:crypto';
import { Room, Server, type Client } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { newGame, SEATS, throwDie } from '../src/load/toy-game.ts';

const State = schema({ squares: ['uint8'], turn: 'uint8', die: 'uint8' });

class Snakes extends Room<InstanceType<typeof State>> {
  override maxClients = SEATS;
  override state = new State();
  private readonly seats: string[] = [];
  private readonly game = newGame();

  override onCreate(): void {
    this.state.squares.push(...this.game.squares);
    // A patch after each move, in place of one every 50 ms.
    this.patchRate = 0;
    this.onMessage('roll', (client) => {
      if (this.seats[this.game.turn] !== client.sessionId) return;
      this.state.die = randomInt(1, 7);
      throwDie(this.game, this.state.die);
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
