import { expect } from '@open-wc/testing';
import { localDealer, recordedDealer } from '../../src/entry-points/game.js';
import { checkTable } from '../../src/game/check-table.js';
import { DECK, expectRefusal, pairsOf } from '../poker/support.js';

const SEVEN = DECK.slice(0, 14);

describe('more hands than the game deals', () => {
  it('RE-1 are refused as fixed hands and in recorded games', () => {
    expectRefusal(() => localDealer({ fixedHands: SEVEN }), 'bad-hands', '2 to 6');
    const record = {
      hands: pairsOf(SEVEN).map((pair) => pair.join('')),
      bc1: 'Ac',
      bc2: 'Ad',
      bc3: 'Ah',
      bc4: 'As',
      bc5: 'Kc',
    };
    expectRefusal(() => recordedDealer([record]), 'bad-record', '2 to 6');
  });

  it("RE-1 are refused in a dealer's table", async () => {
    const dealer = localDealer({ fixedHands: SEVEN.slice(0, 12) });
    const { roundId, stage } = await dealer.load();
    const table = await dealer.advance({ roundId, stage, bets: [], handCount: 6 });
    expect(checkTable(table).hands).to.have.length(6);
    const hands = [...table.hands, { ...table.hands[0], cards: SEVEN.slice(12) }];
    expectRefusal(() => checkTable({ ...table, hands }), 'bad-table', 'hands.length');
  });
});
