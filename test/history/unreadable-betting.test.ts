import { expect } from '@open-wc/testing';
import { parseHandHistory } from '../../src/entry-points/history.js';
import { fixture } from './history-files.js';
import { PHH, PHH_RECORD, STARS, STARS_RECORD, STARS_RUN_TWICE } from './samples.js';

const read = (text: string): any => parseHandHistory(text)[0];
const play = ({ board, players }) => [board, players.map((p) => [p.name, p.cards, p.folded])];
const winnings = ({ players }) => players.map(({ won }) => won);
const [OHH, WINAMAX, SIDE_POT] = ['ohh/cash.ohh', 'winamax/cash.txt', 'phh/side-pot.phh'].map(
  fixture,
);

describe('a hand whose betting cannot be read', () => {
  for (const [text, from, to, ...cause] of [
    [STARS, 'bets 60', 'bets 6k', 'Line 18, "a: folds: bets 6k"', 'the amount "6k"'],
    [`\n\r\n\r${STARS}`, 'bets 60', 'bets 1.000,5', 'Line 21', 'the amount "1.000,5"'],
    [STARS, 'bets 60', "bets 1'500", 'Line 18', `the amount "1'500"`],
    [STARS, 'bets 60', 'bets .5', 'Line 18', 'the amount ".5"'],
    [STARS, 'bets 60', 'bets lots', 'Line 18', 'Cannot find an amount'],
    [STARS, 'bets 60', 'raises 30 to', 'Line 18', 'the amount ""'],
    [STARS, 'calls 15', 'raises 1 to 2', 'Line 15', 'has already bet 15'],
    [STARS, 'big blind 30', 'big blind 3k', 'Line 9', 'the amount "3k"'],
    [STARS, '(1500 in', '(1.5k in', 'Line 3', 'the amount "1.5k"'],
    [STARS, 'Total pot 210', 'Total pot 2k', 'Line 32', 'the amount "2k'],
    [STARS, 'a: calls 30', 'away: posts the ante 5', 'Line 13', 'acts after folding'],
    [STARS, 'a: mucks hand', 'Uncalled bet (5) returned to b', 'Line 29', '"b" has no seat'],
    [STARS, 'a: checks\n', 'a: checks\n'.repeat(1000), 'Line 1013', 'Too many actions'],
    [PHH, 'cbr 10', 'cbr', 'Line 16', 'the amount ""'],
    [PHH, 'cbr 10', 'cbr lots', 'Line 16', 'the amount "lots"'],
    [PHH, "'p1 cbr 10',", "'p1 cc', ".repeat(1001), 'Line 16', 'Too many actions'],
    [PHH, '[0, 0, 0, 0]', "'none'", 'Line 2', 'expected a list'],
    [PHH, '[1, 2,', '[1, nan,', 'Line 3', 'the amount "NaN"'],
    [PHH, '[200,', '[-200,', 'Line 5', 'the amount "-200"'],
    [PHH, 'hand = 17', 'winnings = 44', 'Line 21', 'expected a list'],
    [OHH, '"amount": 5,', '"amount": -5,', 'Line 36', 'the amount "-5"'],
    [OHH, /"win_amount": [\d.]+/, '"win_amount": "6k"', 'win_amount', 'the amount "6k"'],
  ] as [string, string | RegExp, string, ...string[]][]) {
    it(`RE-7 keeps its cards and folds, and warns ${cause.join(', ')}`, () => {
      const record = read(text.replace(from, to));
      expect(play(record)).to.eql(play(read(text)));
      expect(record).to.not.have.property('actions');
      for (const part of cause) expect(record.warning).to.include(part);
    });
  }

  it('RE-7 keeps the amounts that the history states, and guesses no other', () => {
    const record = read(STARS.replace('(1500 in', '(1.5k in'));
    expect(record.players.map(({ stack }) => stack)).to.eql([null, 1500, 900, 600]);
    expect(winnings(record)).to.eql([0, 210, 0, 0]);
    expect(read(PHH.replace('[1, 2,', "[1, 'two',")).bigBlind).to.equal(null);
  });

  it('RE-7 has no winnings if they cannot be read, or depend on the bets', () => {
    for (const text of [
      STARS.replace('collected 210', 'collected 2k'),
      WINAMAX.replace(/bets [\d.]+/, 'bets 6k'),
      OHH.replace('"amount": 5,', '"amount": -5,'),
      SIDE_POT.replace(/^winnings.*/m, '').replace(/cbr \d+/, 'cbr'),
    ]) {
      expect([...new Set(winnings(read(text)))]).to.eql([null]);
    }
  });
});

describe('other text that does not stop a hand from playing', () => {
  it('RE-7 a second board that is missing or impossible has unknown cards', () => {
    const secondBoard = Array(5).fill('??');
    const missing = read(STARS_RUN_TWICE.replace(/\*\*\* SECOND RIVER.*/, ''));
    expect(missing).to.deep.include({ board: STARS_RECORD.board, secondBoard });
    for (const [card, cause] of [
      ['[1c]', '"1c"'],
      ['[Kh]', 'Kh appears twice'],
    ]) {
      const record = read(STARS_RUN_TWICE.replace('[3c]', card));
      expect(record).to.deep.include({ players: STARS_RECORD.players, secondBoard });
      expect(record.warning).to.include('Line 25').and.include(cause);
    }
  });

  it('RE-3 a seated player’s remark can end like an action', () => {
    expect(read(STARS.replace('a: calls 30', '$&\na: my read: folds'))).to.eql(STARS_RECORD);
  });

  it('RE-3 a PHH comment or value can look like the start of another format', () => {
    for (const line of ['# Poker hand #3: the big one', `event = 'Poker Hand #3: "ohh": no'`]) {
      expect(parseHandHistory(PHH.replace('min_bet', `${line}\n$&`))).to.eql([PHH_RECORD]);
    }
  });

  it('RE-3 a PHH hand in a table named like a user’s keeps its first fields', () => {
    expect(read(`[_1]\nhand = 17\n${PHH.replace('hand = 17', '')}`)).to.eql(PHH_RECORD);
  });
});
