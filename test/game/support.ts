import type { LocalDealer, Table } from '../../src/entry-points/game.js';

/** A deal in which three aces lead until a flush draw completes on the river. */
export const FIXED = { fixedHands: 'AcAd KhQh 7c2d', fixedBoard: 'Ah 3s 9h 4d 5h' };

export const betOn = (table: Table, hand: number, stakeMinor: number) => ({
  stage: table.stage,
  hand,
  stakeMinor,
  price: table.hands[hand].price,
});

export const leaving = ({ roundId, stage }: Table, bets: any[] = [], handCount = 3) => ({
  roundId,
  stage,
  bets,
  handCount,
});

/** Advances without betting until the table next reaches this stage. */
export async function playTo(dealer: LocalDealer, stage: string, handCount = 3) {
  let table = await dealer.load();
  do table = await dealer.advance(leaving(table, [], handCount));
  while (table.stage !== stage);
  return table;
}

export const cardsOf = ({ hands, board }: Table) =>
  [...hands.map((hand) => hand.cards.join('')), '|', ...board].join(' ');

export const rejectionOf = (promise: Promise<unknown>) =>
  promise.then(
    () => undefined,
    (error) => error,
  );

export const sideBetOn = (table: Table, category: any, stakeMinor: number) => ({
  stage: table.stage,
  category,
  stakeMinor,
  price: table.sideOdds.find((odds) => odds.category === category).price,
});
