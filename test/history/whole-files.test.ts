import { expect } from '@open-wc/testing';
import { runnersOf } from '../../src/components/replay/hand-outline.js';
import { snapshotsOf } from '../../src/components/replay/hand-snapshots.js';
import { handOfRecord } from '../../src/components/replay/replayed-hand.js';
import { Schedule } from '../../src/components/replay/schedule.js';
import { parseHandHistory } from '../../src/entry-points/history.js';
import { winnersOf } from '../../src/race/race.js';
import { DEFAULT_DURATIONS } from '../../src/timing/durations.js';
import { strengthOf } from '../poker/brute-force.js';
import { fixtureFiles, realFiles, type HistoryFile } from './history-files.js';
import { statedHands, total } from './stated-figures.js';

/** The real Hold'em hands that cannot be read, and the cause that each error must give. */
const UNREADABLE = {
  'pokerstars/StreetTests/River.txt': '5d appears twice',
  'pokerstars/ValidHandTests/InValidHand.txt': 'cut short',
  'winamax/CashGame/StreetTests/Flop.txt': `The summary's board is "7h Qs 3c", but "3d 3s 2s"`,
};

/** The real hands whose own amounts disagree, and by how much the bets exceed the stated pot. */
const WRONG_SUMS = {
  // The total leaves out the flop bet or one of its calls.
  'ggpoker/CashGame/GeneralHands/MultiplePosts.txt': 1,
  // The total leaves out the antes and the small blind.
  'pokerstars/Limits/AnteTable.txt': 0.4,
  // A call of 1€ is written as 0.50€.
  'winamax/CashGame/HandActionTests/PostingDead.txt': -0.5,
};

/** In these real hands, a converter marks the first player's raise all-in although chips remain. */
const MARKED_ALL_IN = ['1643938879863', '1643939048433'];

const paidIn = (actions) =>
  total(actions.map(({ type, amount }) => (type === 'return' ? -amount : amount)));

/** Returns a record for each hand. If the whole file is refused, each hand gets that error. */
function read(text: string, count: number): any[] {
  try {
    return parseHandHistory(text);
  } catch ({ code, message }) {
    expect(code, message).to.equal('bad-record');
    return Array(count).fill({ error: message });
  }
}

function checkMoney(record, stated, file: string) {
  const where = `${file} ${record.id}`;
  const excess = WRONG_SUMS[file] ?? 0;
  const returns = record.actions.filter(({ type }) => type === 'return');
  // Winamax counts an uncalled bet in the pot and in what the player collects.
  const counted = file.startsWith('winamax/') ? returns : [];
  // PHH states no pot, but it has no rake, so the players win all that they paid.
  const pot = file.startsWith('phh/') ? total(record.players.map(({ won }) => won)) : stated.pot;
  expect(total([paidIn(record.actions), -paidIn(counted), -excess]), where).to.equal(pot);
  expect('warning' in record, where).to.equal(excess !== 0);

  const paid = record.players.map(({ won, stack }, index) => {
    const own = record.actions.filter(({ player }) => player === index);
    const { gain, won: collected } = stated.players[index];
    if (gain !== undefined) expect(total([won, -paidIn(own)]), where).to.equal(gain);
    else
      expect(total([won, -paidIn(own.filter((a) => counted.includes(a)))]), where).to.equal(
        collected,
      );
    const bets = own.filter(({ type }) => type !== 'return');
    expect(
      bets.some(({ allIn }) => allIn),
      where,
    ).to.equal(paidIn(bets) === stack || (index === 0 && MARKED_ALL_IN.includes(record.id)));
    return (
      paidIn(bets.filter(({ street }) => street !== 'hole')) +
      paidIn(own.filter(({ type, street }) => type === 'return' && street !== 'hole'))
    );
  });
  // After the flop there are no dead bets, so two players must have matched the highest amount.
  const [highest, second] = paid.toSorted((a, b) => b - a);
  expect(highest, where).to.be.closeTo(second, 1e-6);
}

/** Runs the same checks on any set of files. `counts` proves that no hand was passed over. */
function checkFiles(files: HistoryFile[], counts: Record<string, [read: number, refused: number]>) {
  let hands: { file: string; stated: any; record: any }[];
  const readable = () => hands.filter(({ record }) => !record.error);

  before(() => {
    hands = files.flatMap(([file, text]) => {
      const stated = statedHands(file, text);
      const records = read(text, stated.length);
      expect(records, file).to.have.length(stated.length);
      return records.map((record, index) => ({ file, stated: stated[index], record }));
    });
  });

  it('RE-3 reads every Hold’em hand, and refuses each other game by name', () => {
    const seen = {};
    for (const { file, stated, record } of hands) {
      if (UNREADABLE[file]) expect(record.error, file).to.include(UNREADABLE[file]);
      else if (stated.isHoldEm) expect(record.error, file).to.equal(undefined);
      else expect(record.error, file).to.match(/(Omaha|stud|razz|draw).*not Texas Hold'em/);
      (seen[file.split('/')[0]] ??= [0, 0])[record.error ? 1 : 0]++;
    }
    expect(seen).to.eql(counts);
  });

  it('RE-3 gives the id, board, players, stacks, cards and folds that the file states', () => {
    const facts = ({ id, board, players }) => ({
      id,
      board,
      players: players.map(({ name, stack, cards, folded }) => ({ name, stack, cards, folded })),
    });
    for (const { file, stated, record } of readable()) {
      expect(facts(record), `${file} ${record.id}`).to.eql(facts(stated));
    }
  });

  it('RE-7 the actions add up to the file’s pot, and the winnings are the file’s', () => {
    for (const { file, stated, record } of readable()) checkMoney(record, stated, file);
  });

  it('RE-7 the best hand at a showdown wins something', () => {
    const showdowns = readable().filter(({ record }) => record.board.length === 5);
    expect(showdowns).to.not.be.empty;
    for (const { file, record } of showdowns) {
      const shown = record.players.filter(({ cards, folded }) => cards && !folded);
      const strengths = shown.map(({ cards }) => strengthOf([...cards, ...record.board]));
      const best = shown.filter((_, at) => strengths[at] === Math.max(...strengths));
      for (const { won } of best) expect(won, `${file} ${record.id}`).to.be.above(0);
    }
  });

  it('RE-4 the replay accepts every record, and its winners are those who collect', () => {
    for (const [index, { file, record }] of readable().entries()) {
      const where = `${file} ${record.id}`;
      const hand = handOfRecord(record)!;
      const snapshots = snapshotsOf(hand);
      const runners = runnersOf(hand).map((player) => hand.players[player]);
      const winners = winnersOf(snapshots.at(-1)!.race).map((lane) => runners[lane].name);
      expect(winners, where).to.eql(record.players.flatMap(({ won, name }) => (won ? name : [])));
      // Planning a race is slow, so only a sample of a large set gets one.
      if (hands.length > 100 && index % 25) continue;
      const steps = new Schedule(snapshots, DEFAULT_DURATIONS).segments.filter(({ from }) => from);
      for (const { start, reveal, end } of steps) expect(reveal, where).to.be.within(start, end);
    }
  }).timeout(30_000);
}

describe('the fixture hand histories', () => {
  checkFiles(fixtureFiles(), {
    ggpoker: [3, 1],
    ohh: [2, 1],
    phh: [2, 1],
    pokerstars: [3, 1],
    winamax: [2, 1],
  });
});

describe('real hand histories', () => {
  const files = realFiles();
  if (!files) return void it.skip('needs ../shared/data, which is absent');
  checkFiles(files, {
    ggpoker: [1919, 1],
    ohh: [122, 63],
    phh: [268, 7],
    pokerstars: [113, 17],
    winamax: [34, 7],
  });
});
