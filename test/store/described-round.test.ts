import { expect } from '@open-wc/testing';
import { parseActions } from '../../src/game/bet-notation.js';
import { parseBoard, parseHands } from '../../src/poker/cards.js';
import { playDescribedRound } from '../../src/store/described-round.js';

const hands = parseHands('AcKd QsJs 8h7c');

const play = (bets, board = 'Ah 3s 9s Td', currency = 'GBP') =>
  playDescribedRound({
    hands,
    board: parseBoard(board),
    actions: parseActions(bets, hands, currency),
    currency,
    names: [],
    cashOut: false,
    sideBets: false,
    disabled: false,
  });

describe('the attribute bets', () => {
  const CLEAN = '10 on AcKd, 2.50 on two-pair; flop: cash out; turn: 1 on QsJs';

  it('DS-4 gives each bet the price of its stage, and pays a cash out its fair value', () => {
    const { slip, state } = play(CLEAN);
    expect(slip.map(({ bet, status }) => [bet.stage, bet.stakeMinor, status])).to.eql([
      ['hole', 1000, 'cashed-out'],
      ['hole', 250, 'open'],
      ['turn', 100, 'pending'],
    ]);
    expect([state.bets.map(({ price }) => price), state.cashedOutMinor]).to.eql([
      [2.33, 3.13],
      1326,
    ]);
  });

  for (const typed of [
    'hole: 10 on A♣ K♦, 2,50 on Two Pair, flop: Cash-Out, turn: 1 on js qs,',
    '\n  10.00 ON kdac\n  2.5 on two-pair\n  Flop:\n    cashout\n  Turn :  1 on QsJs\n',
    '10 on AcKd,2,5 on two-pair flop:cash out turn:1 on QsJs',
    'turn: 1 on QsJs; flop: cash out; hole: 4 on AcKd; 6 on AcKd; 2.5\u00a0on two-pair',
  ]) {
    it(`DS-4 reads ${JSON.stringify(typed)} as the clean list`, () => {
      expect(play(typed).state).to.eql(play(CLEAN).state);
    });
  }

  it('DS-4 allows a stake above the default limits', () => {
    expect(play('5000 on AcKd', 'Ah 3s 9s Td Tc').outcome.winMinor).to.equal(1_165_000);
  });

  for (const [bets, cause, board, currency] of [
    ['5 on 0', 'the cards of a hand (AcKd, QsJs or 8h7c)'],
    ['5 on AcKs', 'the cards of a hand'],
    ['5 on flsh', 'a category such as flush'],
    ['AcKd 5', 'one bet, as in 5 on AcKd'],
    ['5 on AcKd 2 on QsJs', 'Put a comma between two bets'],
    ['£5 on AcKd', 'an amount of 0 or more'],
    ['1,000 on AcKd', 'This comma could mark thousands'],
    ['0 on AcKd', 'a stake above 0'],
    ['2.5 on AcKd', 'at most 0 decimals', '', 'JPY'],
    ['river: 5 on AcKd', 'hole, flop or turn'],
    ['turn: 5 on AcKd', 'a board that has reached the turn', 'Ah 3s 9s'],
    ['turn: 5 on 8h7c', 'closed at the turn', 'Ah 3s 9d Kc'],
    ['5 on AcKd, cash out', 'The hole has no offer'],
    ['5 on flush; flop: cash out', 'The flop has no offer'],
  ]) {
    it(`DS-4 refuses "${bets}", and names the cause`, () => {
      expect(() => play(bets, board, currency)).to.throw(cause);
    });
  }
});
