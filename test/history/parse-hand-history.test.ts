import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { parseHandHistory } from '../../src/entry-points/history.js';
import { DECK, distinctCards, expectRefusal, valueOrRefusal } from '../poker/support.js';
import { fixture } from './history-files.js';
import { PHH, PHH_RECORD, STARS, STARS_RECORD, STARS_RUN_TWICE } from './samples.js';

const SAMPLES = [
  ['PHH', PHH, PHH_RECORD],
  ['PokerStars', STARS, STARS_RECORD],
  // The records of these three are checked field by field in formats.test.ts.
  ...['ggpoker/tournament.txt', 'winamax/cash.txt', 'ohh/cash.ohh'].map((name) => [
    name,
    fixture(name),
    parseHandHistory(fixture(name))[0],
  ]),
] as [string, string, unknown][];
const OHH = fixture('ohh/cash.ohh');
const STAGES = ['hole', 'flop', 'turn', 'river'];

/** Keeps only the cards and the folds of a record. */
const cardsAndFolds = ({ id, board, secondBoard, players }: any) => ({
  id,
  board,
  secondBoard,
  players: players.map(({ name, cards, folded }) => ({ name, cards, folded })),
});

const AS_BROUGHT: Record<string, (text: string) => string> = {
  clean: (text) => text,
  'with a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'double-spaced, with no last line end': (text) => text.replaceAll('\n', ' \r\r\n').trim(),
  indented: (text) => text.replace(/^/gm, '\t  \u00A0'),
  'with no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
  'with curled quotes': (text) => text.replaceAll("'", '’'),
  'quoted in a reply': (text) => text.replace(/^/gm, '> > '),
  'in forum tags': (text) => `[code]${text.trim()}[/code]`,
  'in a fenced block': (text) => `\`\`\`toml\n${text}\`\`\`\n`,
  "among a forum's words": (text) =>
    `Was this right? It's close.\nEV = 3 bb\n\n${text}\nWhat I'd like:\nSeat 1: a folded on the Turn\na: folds\nEV = small\n[edit]\nThanks!`,
};

describe('parseHandHistory', () => {
  for (const [format, text, record] of SAMPLES) {
    for (const [way, change] of Object.entries(AS_BROUGHT)) {
      it(`RE-3 reads ${format} ${way}`, () => {
        expect(parseHandHistory(change(text))).to.eql([record]);
      });
    }
  }

  it('RE-3 reads cash games, Zoom, home games and a mixed game on its Hold’em round', () => {
    for (const [header, currency] of [
      ["PokerStars Game #2001:  Hold'em Limit ($1/$2 CAD) - 2012/01/01 1:00:00 ET", 'CAD'],
      ["PokerStars Zoom Hand #2001:  Hold'em No Limit (€0.01/€0.02) - 2024/01/01", 'EUR'],
      ["PokerStars Home Game Hand #2001: {Omaha Club} Hold'em Pot Limit (1/2) - 2024/01/01", null],
      [
        "Look at this: PokerStars Hand #2001:  HORSE (Hold'em Limit, $1/$2 USD) - 2024/01/01",
        'USD',
      ],
    ]) {
      const records = parseHandHistory(STARS.replace(/.*/, () => header));
      expect(records, header).to.eql([{ ...STARS_RECORD, currency }]);
    }
  });

  it('RE-3 gives one record a hand, in order, and one bad hand spoils no other', () => {
    const unnumbered = PHH.replace('hand = 17\n', '');
    const broken = unnumbered.replace("'d db As',", "'d db As");
    const tables = `[9]\n${unnumbered}\n[2]\n${broken}\n["a b"]\n${unnumbered}[1]\n${PHH}`;
    const summary = (text) =>
      parseHandHistory(text).map((hand) => `${hand.id}${'error' in hand ? '!' : ''}`);
    expect(summary(tables)).to.eql(['9', '2!', 'a b', '17']);
    expect(parseHandHistory(tables)[1]).to.have.keys('id', 'error');
    expect(summary(unnumbered + unnumbered)).to.eql(['1', '2']);
    const others = [
      STARS.slice(0, 700),
      STARS.replace(/.*/, "Full Tilt Poker Game #1: Hold'em"),
      STARS,
      STARS.replace(/.*/, ''),
      PHH,
    ];
    expect(summary(others.join('\n\uFEFF'))).to.eql(['2001!', '2!', '2001', '4!', '17']);
  });

  it('RE-3 reads a PHH hand that stops early, has no names, or shows half a hand', () => {
    const text = `variant = "FT"\nactions = ["d dh p1 Ah??", "d dh p2 2c", "d dh p2 10d", "d dh p3 K?Qs", "d db 3c4c5c"]`;
    expect(parseHandHistory(text).map(cardsAndFolds)).to.eql([
      {
        id: '1',
        board: ['3c', '4c', '5c'],
        secondBoard: null,
        players: [null, ['2c', 'Td'], null].map((cards, at) => ({
          name: `Player ${at + 1}`,
          cards,
          folded: null,
        })),
      },
    ]);
  });

  it('RE-3 gives both boards of a hand that was run twice', () => {
    const phh = PHH.replace(/'# a pause',\s*'p1 cc', 'p4 cc',/, "'d db 3c',");
    const secondBoard = ['Kd', '7c', '2h', '9s', '3c'];
    expect(parseHandHistory(phh).map(cardsAndFolds)).to.eql([
      cardsAndFolds({ ...PHH_RECORD, secondBoard }),
    ]);
    expect(parseHandHistory(STARS_RUN_TWICE).map(cardsAndFolds)).to.eql([
      cardsAndFolds({ ...STARS_RECORD, secondBoard }),
    ]);
  });

  for (const [text, from, to, ...cause] of [
    [PHH, "'NT'", "'PO'", 'Omaha', "not Texas Hold'em"],
    [PHH, "'NT'", "'NS'", 'short-deck'],
    [PHH, "variant = 'NT'", '', 'variant is missing'],
    [PHH, 'AcAd', 'AcAdQcQd', 'dealt 4 cards'],
    [PHH, 'AcAd', 'Ac', 'one card'],
    [PHH, 'AcAd', 'AcAx', '"Ax"'],
    [PHH, 'db 9s', 'db Ac', 'Ac appears twice'],
    [PHH, 'db 9s', 'db 9s8s', '"9s 8s"'],
    [PHH, "'p1 cc', 'p4 cc', 'p1 sm", "'p1 cc', 'p3 cc', 'p1 sm", 'Line 19', 'acts after folding'],
    [PHH, "'p1 sm -'", "'d db 3c'", 'after its river'],
    [PHH, 'sm -', 'sm QcQd', '"North" holds'],
    [PHH, "'p3 f'", "'p5 f'", 'p1 to p4'],
    [PHH, "'p3 f'", "'p2 f'", '"East" acts after folding'],
    [PHH, "'p3 f'", "'p3 sd'", 'Unknown action "p3 sd"'],
    [PHH, ", 'West'", '', '3 players for 4'],
    [PHH, 'min_bet = 2', 'min_bet = ', 'Line 4'],
    [PHH, /'d db As'[^]*/, '', 'TOML'],
    [PHH, "'West']", "'West", 'Line 22'],
    [STARS, "Hold'em", 'Omaha Hi/Lo', 'Omaha Hi/Lo'],
    [STARS, "Hold'em", "6+ Hold'em", "6+ Hold'em"],
    [STARS, "Hold'em", 'Pineapple', "not Texas Hold'em"],
    [STARS, '*** HOLE CARDS ***', 'Hand cancelled', 'cancelled'],
    [STARS, /\*\*\* SUMMARY[^]*/, '', 'cut short'],
    [STARS, /Seat 1: a \(button[^]*/, '', 'cut short', '"a"'],
    [STARS, /\*\*\* TURN.*/, '', 'RIVER', 'does not follow'],
    [STARS, '9s As]', '9s Ah]', "summary's board"],
    [STARS, 'Kh Qs', 'Kh Th', 'Th appears twice'],
    [STARS, 'on the Flop', 'on the Turn', 'folded on the Turn'],
    [STARS, /Seat 5: away \(.*/, '', 'has no seat'],
    [STARS, /.*/, '***** 888poker Hand History for Game 1 *****', 'format of 888poker'],
    [STARS, 'a: calls 30', 'a: folds', 'Line 20', '"a" acts after folding'],
    [OHH, '"player_id": 3', '"player_id": 9', 'Line 26', 'No player has the id "9"'],
    [OHH, '"Turn"', '"Fourth"', 'Unknown street "Fourth"'],
    [OHH, '"Jd"', '"Kc"', 'Line 56', 'Kc appears twice'],
    [OHH, '"GBP",', '"GBP"', 'Hand 6001: Line 7', 'JSON is invalid'],
    [OHH, /"pots[^]*/, '', 'cut short'],
    [OHH, '"Holdem"', '"Stud"', 'Line 2', '"Stud", not Texas'],
    [STARS, /.*/, 'Some Site #1', "another site's format"],
    ['Hello', '', '', 'Found no hand', 'PHH'],
    ['', '', '', 'Found no hand'],
    [PHH, /./g, '$&\0', 'UTF-16'],
  ] as [string, string | RegExp, string, ...string[]][]) {
    it(`RE-3 refuses a hand, and says ${cause.join(', ')}`, () => {
      expectRefusal(() => parseHandHistory(text.replace(from, to)), 'bad-record', ...cause);
    });
  }

  it('RE-3 reads 20 MB, and refuses more unread', () => {
    expect(parseHandHistory(STARS.padEnd(20 * 2 ** 20))).to.eql([STARS_RECORD]);
    expectRefusal(() => parseHandHistory(STARS.padEnd(20 * 2 ** 20 + 1)), 'too-large', '20 MB');
  });

  it('RE-3 refuses 20 MB of blank lines, and counts blank lines in a line number', () => {
    const blank = '\n'.repeat(20 * 2 ** 20);
    expectRefusal(() => parseHandHistory(blank), 'bad-record', 'Found no hand');
    expectRefusal(
      () => parseHandHistory(`${blank.slice(-999)}variant = 'PO'`),
      'bad-record',
      'Line 1000',
    );
  });

  /** Any hand: who is dealt what, who shows, and who folds when. The last player never folds. */
  const anyHand = fc
    .record({
      deck: distinctCards(25),
      lastStage: fc.nat(3),
      players: fc.uniqueArray(
        fc.record({
          name: fc.stringMatching(/^[\w[(][\w :[\]()#=.é-]{0,10}[\w\])]$/),
          isShown: fc.boolean(),
          foldsAt: fc.nat(5),
        }),
        { minLength: 2, maxLength: 10, selector: ({ name }) => name },
      ),
    })
    .map(({ deck, lastStage, players }) => ({
      id: '5',
      secondBoard: null,
      board: deck.slice(20, 20 + [0, 3, 4, 5][lastStage]),
      players: players.map(({ name, isShown, foldsAt }, at) => ({
        name,
        cards: isShown ? deck.slice(2 * at, 2 * at + 2) : null,
        folded: foldsAt <= lastStage && at < players.length - 1 ? STAGES[foldsAt] : null,
      })),
    }));

  function playOut({ board, players }, deal, act) {
    return STAGES.flatMap((stage, at) => {
      const [from, to] = [[0, 0, 3, 4][at], [0, 3, 4, 5][at]];
      if (to > board.length) return [];
      const isIn = ({ folded }) => !folded || STAGES.indexOf(folded) >= at;
      const actions = players.flatMap((p, seat) =>
        isIn(p) ? [act(p, seat + 1, p.folded === stage)] : [],
      );
      return [
        ...(at ? [deal(stage, board.slice(0, from), board.slice(from, to))] : []),
        ...actions,
      ];
    });
  }

  const asPhh = (hand) =>
    `variant = 'NT'\nhand = 5\nplayers = ${JSON.stringify(hand.players.map(({ name }) => name))}\nactions = ${JSON.stringify(
      [
        ...hand.players.map(({ cards }, at) => `d dh p${at + 1} ${cards?.join('') ?? '????'}`),
        ...playOut(
          hand,
          (_, __, cards) => `d db ${cards.join('')}`,
          (_, seat, folds) => `p${seat} ${folds ? 'f' : 'cc'}`,
        ),
      ],
    )}`;

  const asStars = (hand) =>
    [
      "PokerStars Hand #5: Hold'em No Limit",
      ...hand.players.map(({ name }, at) => `Seat ${at + 1}: ${name} ($9 in chips)`),
      '*** HOLE CARDS ***',
      ...playOut(
        hand,
        (stage, old, cards) =>
          `*** ${stage.toUpperCase()} *** ${old.length ? `[${old.join(' ')}] ` : ''}[${cards.join(' ')}]`,
        ({ name, cards }, _, folds) =>
          `${name}: ${folds ? `folds${cards ? ` [${cards.join(' ')}]` : ''}` : 'checks'}`,
      ),
      '*** SUMMARY ***',
      ...hand.players.map(({ name, cards, folded }, at) => {
        const fold =
          folded === 'hole'
            ? 'before Flop'
            : `on the ${folded?.replace(/./, (c) => c.toUpperCase())}`;
        return `Seat ${at + 1}: ${name} ${folded ? `folded ${fold}` : `mucked${cards ? ` [${cards.join(' ')}]` : ''}`}`;
      }),
    ].join('\n');

  it('RE-3 gives back any hand that is written in either format', () => {
    fc.assert(
      fc.property(anyHand, (hand) => {
        expect(parseHandHistory(asPhh(hand)).map(cardsAndFolds)).to.eql([hand]);
        expect(parseHandHistory(asStars(hand)).map(cardsAndFolds)).to.eql([hand]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('RE-3 gives possible hands or a named error, however a text is damaged', () => {
    const insert = fc.oneof(
      fc.constantFrom('', '\n', "'", '[', ']', '=', '#', 'Ac', '??', ' f'),
      fc.string({ unit: 'binary' }),
    );
    const edits = fc.array(fc.tuple(fc.nat(3000), fc.nat(60), insert), {
      minLength: 1,
      maxLength: 3,
    });
    const damaged = fc
      .tuple(fc.constantFrom(STARS_RUN_TWICE, ...SAMPLES.map(([, text]) => text)), edits)
      .map(([sample, changes]) =>
        changes.reduce(
          (text, [at, cut, add]) =>
            text.slice(0, at % text.length) + add + text.slice((at % text.length) + cut),
          sample,
        ),
      );
    let readable = 0;
    fc.assert(
      fc.property(fc.oneof({ arbitrary: damaged, weight: 9 }, fc.anything()), (text: any) => {
        for (const hand of valueOrRefusal(() => parseHandHistory(text)) ?? []) {
          if ('error' in hand) {
            expect(hand.error).to.match(/\w.*\.$/);
            continue;
          }
          readable++;
          const cards = [
            ...hand.board,
            ...hand.players.flatMap((player) => player.cards ?? []),
          ].filter((card) => card !== '??');
          const reached = STAGES.slice(0, [0, 3, 4, 5].indexOf(hand.board.length) + 1);
          expect(DECK).to.include.members(cards);
          expect(new Set(cards).size).to.equal(cards.length);
          expect(reached).to.not.be.empty;
          expect([null, ...reached]).to.include.members(hand.players.map(({ folded }) => folded));
          expect(hand.players.length).to.be.at.least(2);
          const isValid = ({ street, player, amount }) =>
            reached.includes(street) && player in hand.players && amount >= 0;
          expect(hand.actions?.every(isValid) ?? 'warning' in hand, text).to.equal(true);
        }
      }),
      { seed: 2, numRuns: 4000 },
    );
    expect(readable).to.be.above(200);
  });
});
