/** A program that uses the library. Each expected error shows that a type is not merely `any`. */
export const CONSUMER = `
import { connect, isRefusal, type RoomConnection } from 'tumbletile/client';
import * as snakes from 'tumbletile/snakes';
import * as words from 'tumbletile/words';

export function mistakes(table: RoomConnection<snakes.SnakesOptions, snakes.SnakesView>): void {
  // @ts-expect-error
  table.send({ type: 'dance' });
  // @ts-expect-error
  table.room?.view?.boards;
  // @ts-expect-error
  snakes.snakesRules.setup(snakes.CLASSIC, 'two');
  // @ts-expect-error
  words.loadAccepted().has(7);
}

const judge = words.judgeBy(words.loadAccepted());
const played = words.playMove(words.startBoard('WHALE'), words.moveOf('draw'), words.CLASSIC, judge);
const hand = isRefusal(played) ? played.message : words.ownBoard(played.board, words.CLASSIC).hand;
console.log(snakes.destination(snakes.landing(33, 3, snakes.CLASSIC)), hand, judge('WHALE'), typeof connect);
`;
