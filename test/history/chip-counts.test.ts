import { expect } from 'chai';
import { sum } from '../../src/history/amounts.js';
import { countChips } from '../../src/history/chip-counts.js';
import { parseHandHistory } from '../../src/history/parse-hand-history.js';
import { positionsOf } from '../../src/history/positions.js';
import { fixtureFiles, realFiles } from './history-files.js';
import { actionsOf } from './samples.js';

const handOf = (stacks: number[], ...streets: string[]) => ({
  players: stacks.map((stack) => ({ name: '', cards: null, folded: null, stack })),
  bigBlind: 2,
  actions: actionsOf(...streets),
});
const lastCounts = (stacks: number[], ...streets: string[]) =>
  countChips(handOf(stacks, ...streets)).at(-1);

describe('the money in a hand', () => {
  it('RE-4 splits the pot at each all-in, once two players have put in more', () => {
    const counts = countChips(
      handOf(
        [10, 30, 90, 80],
        'hole: 0 bet 10!, 1 raise 30!, 2 raise 90!, 3 call 80!, 2 return 10',
      ),
    );
    expect(counts.map(({ pots }) => pots.map(({ amount }) => amount))).to.eql([
      [0],
      [10],
      [40],
      [30, 100],
      [40, 60, 110],
      [40, 60, 100],
    ]);
    const { pots, stacks, allIn } = counts.at(-1);
    expect(pots.map(({ players }) => players.join(''))).to.eql(['0123', '123', '23']);
    expect([stacks, allIn]).to.eql([
      [0, 0, 10, 0],
      [true, true, false, true],
    ]);
  });

  it("RE-4 puts a big blind's ante in the main pot, unless a player is all in for an ante", () => {
    const amounts = (...hand) => lastCounts(...hand).pots.map(({ amount }) => amount);
    expect(amounts([50, 50, 5], 'hole: 1 ante 2, 2 bet 5!, 0 raise 9, 1 call 9')).to.eql([17, 8]);
    expect(amounts([50, 50, 1], 'hole: 0 ante 2, 1 ante 2, 2 ante 1!')).to.eql([3, 2]);
  });

  it('RE-4 counts a straddle towards a bet, but not an ante or a dead blind', () => {
    const { bets, pot } = lastCounts(
      [99, 99, 99, 99, 99],
      'hole: 0 ante 1, 0 blind 1, 1 blind 2, 2 blind 3, 3 blind 1, 4 blind 4',
    );
    expect([bets, pot]).to.eql([[1, 2, 2, 0, 4], 12]);
  });

  it('RE-4 names the positions of any table, from the button or the blinds', () => {
    const positions = (count: number, button: number | null, blinds?: string) =>
      positionsOf({
        ...handOf(Array(count).fill(99), ...(blinds ? [`hole: ${blinds}`] : [])),
        button,
      }).join(' ');
    expect(positions(2, 0, '0 blind 1, 1 blind 2')).to.equal('BTN BB');
    expect(positions(4, 3)).to.equal('SB BB CO BTN');
    expect(positions(6, 1)).to.equal('CO BTN SB BB UTG HJ');
    expect(positions(9, 8)).to.equal('SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN');
    expect(positions(3, null, '0 blind 1, 1 blind 2')).to.equal('SB BB BTN');
    expect(positions(4, 0, '1 blind 2')).to.equal('BTN BB UTG CO');
    expect(positions(3, 2, '0 blind 2, 1 blind 2')).to.equal('SB BB BTN');
    expect(positions(3, null).trim()).to.equal('');
  });

  for (const [title, files] of [
    ['the fixtures', fixtureFiles()],
    ['the real files', realFiles()],
  ]) {
    it(`RE-4 in ${title}, every call matches the highest bet, and the pots add up`, function () {
      if (!files) this.skip();
      this.timeout(30_000);
      const hands = files.flatMap(([, text]) => {
        try {
          return parseHandHistory(text).filter((hand) => hand.actions && !hand.warning);
        } catch {
          return [];
        }
      });
      expect(hands).to.have.length.above(10);
      const wrong = hands.filter((hand) => {
        const counts = countChips(hand);
        const isShortCall = ({ type, allIn, player }, at) =>
          type === 'call' && !allIn && counts[at + 1].bets[player] !== Math.max(...counts[at].bets);
        const isUneven = ({ pot, pots }) => sum(pots.map(({ amount }) => amount)) !== pot;
        return hand.actions.some(isShortCall) || counts.some(isUneven);
      });
      expect(wrong.map(({ id }) => id)).to.eql([]);
    });
  }
});
