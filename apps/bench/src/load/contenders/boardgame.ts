import { createApi } from '@tumbletile/client';
import { compiled, MeasuredServer } from '../measured-server.ts';
import { EACH_SEAT, itemAt, Progress, type Contender, type Table } from '../contender.ts';
import { SEATS } from '../toy-game.ts';
import { MinimalSocketIo } from '../client-sockets.ts';

export async function startBoardgame(): Promise<Contender> {
  const server = await MeasuredServer.start(
    [compiled(new URL('../../../peers/boardgame.ts', import.meta.url))],
    '/games',
  );
  const api = createApi(server.url);

  async function openTable(): Promise<Table> {
    const { matchID } = await api.request<{ matchID: string }>('POST', '/games/snakes/create', {
      numPlayers: SEATS,
    });
    const progress = new Progress();
    const players: { socket: MinimalSocketIo; playerID: string; credentials: string }[] = [];
    for (const seat of EACH_SEAT) {
      const playerID = String(seat);
      const joining = { playerID, playerName: `Player ${seat + 1}` };
      const joined = await api.request<{ playerCredentials: string }>(
        'POST',
        `/games/snakes/${matchID}/join`,
        joining,
      );
      const socket = new MinimalSocketIo(
        server.url,
        { namespace: '/snakes' },
        (name, _match, state: { _stateID: number }) => {
          if (name === 'sync') progress.note(seat, 0);
          if (name === 'update') progress.note(seat, state._stateID);
        },
      );
      await socket.connected;
      socket.emit('sync', matchID, playerID, joined.playerCredentials, SEATS);
      players.push({ socket, playerID, credentials: joined.playerCredentials });
    }
    await progress.allReach(0);

    return {
      sockets: players.map(({ socket }) => socket.webSocket),
      move() {
        const { socket, playerID, credentials } = itemAt(players, progress.least % SEATS);
        const action = {
          type: 'MAKE_MOVE',
          payload: { type: 'roll', args: [], playerID, credentials },
        };
        return progress.time(() =>
          socket.emit('update', action, progress.least, matchID, playerID),
        );
      },
    };
  }
  return { name: 'boardgame.io, nothing stored', server, openTable, stop: () => server.stop() };
}
