import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { recordedDealer } from '../../src/entry-points/game.js';
import { parseRecords } from '../../src/game/dealers/records.js';
import { RECORDED_GAMES, boardOf, winnersOf } from '../poker/recorded-games.js';
import { DECK, expectRefusal, valueOrRefusal } from '../poker/support.js';
import { cardsOf, playTo } from './support.js';

const FIRST = { hands: ['AcKd', 'QsTs'], bc1: 'Ah', bc2: '3s', bc3: '9d', bc4: '4c', bc5: '2h' };
const SECOND = { ...FIRST, hands: ['7c7d', 'JhTh', '5s6s'], bc5: 'Kh' };
const FIRST_CARDS = 'AcKd QsTs | Ah 3s 9d 4c 2h';
const SECOND_CARDS = '7c7d JhTh 5s6s | Ah 3s 9d 4c Kh';

const VARIANTS: Record<string, (text: string) => unknown> = {
  'as they are': (text) => text,
  parsed: (text) => JSON.parse(text),
  'with a byte-order mark and CRLF': (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`,
  'with cards written as 10H': (text) =>
    text.replace(/"([2-9TJQKA][cdhs])+"/g, (cards) => cards.toUpperCase().replaceAll('T', '10')),
};

describe('recordedDealer', () => {
  it('DE-2 plays its games in order, then repeats, and resumes in its place', async () => {
    const dealer = recordedDealer([FIRST, SECOND]);
    for (const cards of [FIRST_CARDS, SECOND_CARDS, FIRST_CARDS]) {
      expect(cardsOf(await playTo(dealer, 'river', 6))).to.equal(cards);
    }
    const resumed = recordedDealer([FIRST, SECOND], { resume: await playTo(dealer, 'flop') });
    expect(cardsOf(await playTo(resumed, 'river'))).to.equal(SECOND_CARDS);
  });

  it('DE-2 reads an array, { games } or one record, as text or parsed', async () => {
    for (const data of [[FIRST], { games: [FIRST] }, FIRST]) {
      for (const json of [data, JSON.stringify(data, null, 2)]) {
        expect(cardsOf(await playTo(recordedDealer(json), 'river'))).to.equal(FIRST_CARDS);
      }
    }
  });

  it('DE-2 reads only the cards, and takes the same options', async () => {
    const claims = { numberOfHands: 9, handStageInfoList: [{ statusIsWinner: false }] };
    const dealer = recordedDealer({ ...FIRST, ...claims }, { currency: 'EUR', startingBalance: 5 });
    const river = await playTo(dealer, 'river');
    expect(river.hands.map((hand) => hand.status)).to.eql(['winner', 'dead']);
    expect(river).to.include({ currency: 'EUR', balanceMinor: 500 });
  });

  for (const source of RECORDED_GAMES) {
    for (const [variant, rewrite] of Object.entries(VARIANTS)) {
      it(`DE-2 plays ${source.name} to their winners, ${variant}`, async function () {
        const text = await source.read(this);
        const dealer = recordedDealer(rewrite(text));
        const { games } = JSON.parse(text);
        expect(games).to.have.length(source.count);
        for (const game of games) {
          const river = await playTo(dealer, 'river');
          const winners = river.hands.map((hand) => hand.status === 'winner');
          expect(cardsOf(river)).to.equal([...game.hands, '|', ...boardOf(game)].join(' '));
          expect(winners, game.gameId).to.eql(winnersOf(game));
        }
      });
    }
  }

  it('DE-2 refuses a broken record with its position and the cause', () => {
    for (const [record, ...cause] of [
      [{ ...FIRST, bc3: '9x' }, 'bc3', '"9x"'],
      [{ ...FIRST, bc5: undefined }, 'bc5', 'The card is missing'],
      [{ ...FIRST, bc1: 'Ah Ad' }, 'bc1', 'one card'],
      [{ ...FIRST, bc4: 'KD' }, 'bc4', 'Kd appears twice'],
      [{ ...FIRST, bc2: '??' }, 'bc2', 'face down'],
      [{ ...FIRST, hands: ['AcKd'] }, 'hands', '2 to 6'],
      [{ ...FIRST, hands: ['AcKd', '????'] }, 'hands', 'face down'],
      [null, 'hands', 'The hands are missing'],
    ] as [unknown, ...string[]][]) {
      const read = () => recordedDealer([FIRST, record, SECOND]);
      expectRefusal(read, 'bad-record', 'Record 2 of 3', ...cause);
    }
  });

  it('DE-2 refuses what holds no records', () => {
    for (const json of ['[]', '{}', 'null', { games: 'x' }, undefined, 7, new Uint8Array(2)]) {
      expectRefusal(() => recordedDealer(json), 'bad-record', 'No records', 'hands and bc1 to bc5');
    }
    for (const json of ['', '{"games":[', '<!doctype html>']) {
      expectRefusal(() => recordedDealer(json), 'bad-record', 'not valid JSON');
    }
  });

  it('DE-2 reads hands in any shape alike, and finds a repeat in a spelling it has met', () => {
    const shapes = [
      'AcKd QsTs',
      'Ac Kd, Qs Ts',
      [
        ['Ac', 'Kd'],
        ['Q♠', '10S'],
      ],
      ['AC KD', 'QsTs'],
    ];
    const games = parseRecords(shapes.map((hands) => ({ ...FIRST, hands })));
    expect(games).to.eql(shapes.map(() => parseRecords(FIRST)[0]));
    const repeated = [FIRST, { ...FIRST, bc5: FIRST.bc1 }];
    expectRefusal(() => parseRecords(repeated), 'bad-record', 'Record 2 of 2', 'Ah appears twice');
  });

  it('DE-2 cannot resume from a round that has no place in the records', async () => {
    const resume = { ...(await recordedDealer(FIRST).load()), roundId: 'r7' };
    expectRefusal(() => recordedDealer(FIRST, { resume }), 'bad-table', 'whole number');
  });

  it('DE-2 reads 20 MB, and refuses more unread', () => {
    expect(parseRecords(JSON.stringify(FIRST).padEnd(20 * 2 ** 20))).to.have.length(1);
    expectRefusal(() => recordedDealer('{'.repeat(20 * 2 ** 20 + 1)), 'too-large', '20 MB');
  });

  it('IN-3 gives whole games or a HedgeError, whatever it is given', () => {
    const field = fc.constantFrom(...Object.keys(FIRST));
    const value = fc.oneof(fc.anything(), fc.constantFrom(...DECK));
    const damaged = fc.tuple(field, value).map(([name, odd]) => [{ ...FIRST, [name]: odd }]);
    fc.assert(
      fc.property(fc.oneof(fc.anything(), fc.json(), damaged), (json) => {
        for (const { hands, board } of valueOrRefusal(() => parseRecords(json)) ?? []) {
          const cards = [...hands.flat(), ...board];
          expect(DECK).to.include.members(cards);
          expect(hands.length).to.be.within(2, 6);
          expect(new Set(cards).size).to.equal(2 * hands.length + 5);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
