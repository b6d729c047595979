// Races at word solitaire, in English: node word-bot.js http://localhost:3000 K7M2PX
import { connect, createApi, createNonce } from 'tumbletile/client';
import { describe, loadCommon, moveOf } from 'tumbletile/words';

const everyday = loadCommon();

/** Scores the first word that it has, and draws past any tile that leads to none. */
function choose({ hand, word, verdict, deckCount }) {
  const [tile] = hand;
  if (verdict === 'scores' || verdict === 'discards') return 'score';
  if (tile && everyday.canBecome(word + tile)) return 'end';
  if (tile && everyday.canBecome(tile + word)) return 'start';
  if (deckCount > 0) return 'draw';
  // With nothing left to draw, spoiling the word is the only way to reach the tiles below.
  return tile ? 'end' : 'give-up';
}

const [server, code] = process.argv.slice(2);
const { token } = await createApi(server).createGuest();
const table = connect({ server, code, token });

table.on('update', ({ room, events }) => {
  const context = { names: room.seats.map((seat) => seat.name), you: room.you.seats[0] };
  for (const line of events.flatMap((event) => describe(event, context))) console.log(line);
});
const answer = await table.send({ type: 'sit', name: 'Wordy', nonce: createNonce() });
if (!answer.ok) throw new Error(answer.message);

await table.until((room) => room.view);
const [seat] = table.room.you.seats;
while (table.room.waitingOn.includes(seat)) {
  const moved = await table.move(seat, moveOf(choose(table.room.view.boards[seat])));
  if (!moved.ok) break;
}
table.close();
