// Plays Snakes and Ladders in a room: node bot.js http://localhost:3000 K7M2PX
import { connect, createApi, createNonce } from 'tumbletile/client';
import { describe } from 'tumbletile/snakes';

const [server, code] = process.argv.slice(2);
const { token } = await createApi(server).createGuest();
const table = connect({ server, code, token });

table.on('update', ({ room, events }) => {
  const context = { names: room.seats.map((seat) => seat.name), rules: room.options, ...room.view };
  for (const line of events.flatMap((event) => describe(event, context))) console.log(line);
});
const answer = await table.send({ type: 'sit', name: 'Robo', nonce: createNonce() });
if (!answer.ok) throw new Error(answer.message);

const isMyTurn = (room) => room.waitingOn.includes(room.you.seats[0]);
while (isMyTurn(await table.until((room) => room.result || isMyTurn(room)))) {
  await table.move(table.room.you.seats[0], { type: 'roll' });
}
table.close();
