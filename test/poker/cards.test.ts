import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { parseBoard, parseCards, parseDealtHands, parseHands } from '../../src/poker/cards.js';
import { DECK, distinctCards, expectRefusal, valueOrRefusal } from './support.js';

const SUIT_SIGNS = { c: '♣♧', d: '♦♢', h: '♥♡', s: '♠♤' };
const UNICODE_CARDS = {
  s: '🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮🂡',
  h: '🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾🂱',
  d: '🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎🃁',
  c: '🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞🃑',
};

function spellings([rank, suit]: string) {
  const ranks = [rank, rank.toLowerCase(), ...(rank === 'T' ? ['10'] : [])];
  const signs = [...SUIT_SIGNS[suit]].flatMap((sign) => [sign, `${sign}\uFE0F`, `${sign}\uFE0E`]);
  if (suit === 'h') signs.push('❤', '❤️');
  return [
    ...ranks.flatMap((written) => [suit, suit.toUpperCase(), ...signs].map((s) => written + s)),
    [...UNICODE_CARDS[suit]]['23456789TJQKA'.indexOf(rank)],
  ];
}

describe('parseCards', () => {
  it('IN-1 reads every spelling of every card', () => {
    for (const card of DECK) {
      for (const written of spellings(card)) expect(parseCards(written), written).to.eql([card]);
    }
  });

  it('IN-1 reads every form of list', () => {
    for (const list of [
      'AsTh2c',
      'as10H2C',
      ' As  Th\t2c ',
      'As,Th, 2c,',
      'As;Th; 2c',
      'As\r\nTh\n2c\n',
      '\uFEFFAs\u00A0Th\u30002c',
      '[As Th] (2c)',
      '["As", "Th", "2c"]',
      "['As', 'Th', '2c']",
      '[["As","Th"],["2c"]]',
      '["A\\u2660", "\\ud83c\\udcba", "2c"]',
      '🂡🂺🃒',
      'As-Th – 2c',
      'As/Th|2c',
      'As vs Th VS. 2c',
      'AsvsTh2c',
      '♠A ♥10 ♣2',
      '♠️A❤️T♧2',
      '\u200EA\u200Bs\u2060 T\u00ADh\u200B\u202A2c\u202C\u200D',
      ['As', 'Th', '2c'],
      ['AsTh', ['2♣️']],
    ]) {
      expect(parseCards(list), String(list)).to.eql(['As', 'Th', '2c']);
    }
  });

  it('IN-1 reads nothing as no cards, and ?? as a card face down', () => {
    for (const none of ['', ' ', '[]', [], null, undefined]) expect(parseCards(none)).to.eql([]);
    expect(parseCards('As???? ??')).to.eql(['As', '??', '??', '??']);
  });

  it('IN-1 reads any mix of spellings and separators as the clean list', () => {
    const separator = fc.constantFrom(
      '',
      ' ',
      ',',
      ', ',
      ';',
      '\r\n',
      '] [',
      '-',
      ' / ',
      '|',
      ' vs ',
      '\u200B',
    );
    const styles = fc.array(fc.tuple(fc.nat(), separator), { minLength: 17, maxLength: 17 });
    fc.assert(
      fc.property(distinctCards(0, 17), styles, (cards, style) => {
        const written = cards.map((card, index) => {
          const [choice, after] = style[index];
          return spellings(card).at(choice % spellings(card).length) + after;
        });
        expect(parseCards(written.join(''))).to.eql(cards);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('IN-3 names what it cannot read', () => {
    for (const word of ['Ax', '1h', '11h', 'A', 'sA', '?', '🂬', '🃏', '\u212Ah', 'Aſ', '<b>']) {
      expectRefusal(() => parseCards(`2c ${word} 3d`), 'bad-card', `"${word}"`, 'expected');
    }
    expectRefusal(() => parseCards('AcKxQs'), 'bad-card', '"Kx" in "AcKxQs"');
    expectRefusal(() => parseCards('110h'), 'bad-card', '"110h"');
    expectRefusal(() => parseCards(['A', 's']), 'bad-card', '"A"');
  });

  it('IN-1 names a look-alike letter by its code point', () => {
    expectRefusal(() => parseCards('Kd 6\u0441'), 'bad-card', 'U+0441');
    expectRefusal(() => parseCards('\u0391hKd'), 'bad-card', 'U+0391');
    expectRefusal(() => parseCards('\uFF2Bd'), 'bad-card', 'U+FF2B');
    expectRefusal(() => parseCards('𝐀h'), 'bad-card', 'U+1D400');
  });

  it('IN-3 refuses a repeated card, however it is spelled', () => {
    expectRefusal(() => parseCards('Th 2c 10♥'), 'repeated-card', 'Th');
  });

  it('IN-3 refuses values that are not text', () => {
    const loop: unknown[] = [];
    loop.push(loop);
    for (const value of [7, true, {}, Object.create(null), Symbol(), ['As', null], loop]) {
      expectRefusal(() => parseCards(value), 'bad-card');
    }
  });

  it('IN-3 refuses over 4 kB unread', () => {
    expect(parseCards('As'.padEnd(4096))).to.eql(['As']);
    expectRefusal(() => parseCards('x'.repeat(4097)), 'too-large');
    expectRefusal(() => parseCards(new Array(1e9)), 'too-large');
    const wide = (item: unknown) => new Array(4000).fill(item);
    expectRefusal(() => parseCards(wide(wide([]))), 'too-large');
  });

  it('IN-3 gives distinct cards or a HedgeError, whatever it is given', () => {
    const nearlyCards = fc.string({ unit: fc.constantFrom(...'AaKT102sShc♠♡🂡🂬? ,["]\\\uFE0F') });
    fc.assert(
      fc.property(fc.oneof(nearlyCards, fc.string({ unit: 'binary' }), fc.anything()), (input) => {
        const known = valueOrRefusal(() => parseCards(input))?.filter((card) => card !== '??');
        if (!known) return;
        expect(DECK).to.include.members(known);
        expect(new Set(known).size).to.equal(known.length);
      }),
      { seed: 2, numRuns: 3000 },
    );
  });
});

describe('parseHands and parseBoard', () => {
  it('IN-1 makes a hand of each two cards', () => {
    for (const hands of [
      'AcKd QsJs',
      'Ac Kd Qs Js',
      'AcKdQsJs',
      ['AcKd', ['Qs', 'Js']],
      ['AcKd QsJs'],
      ['AcKd QsJs', ''],
      [['AcKd', 'QsJs']],
      ['Ac', 'Kd', 'Qs', 'Js'],
      '[Ac Kd Qs Js]',
      '[Ac Kd] [Qs Js]',
      '"AcKd QsJs"',
      '[["Ac","Kd"],["Qs","Js"]]',
      'AcKd vs QsJs',
      'AcKd] [QsJs',
    ]) {
      expect(parseHands(hands).map(String)).to.eql(['Ac,Kd', 'Qs,Js']);
    }
  });

  it('IN-1 refuses hands of more than two cards, while parseCards stays flat', () => {
    const omaha = [
      ['As', 'Ah', 'Ks', 'Kh'],
      ['Qs', 'Qh', 'Js', 'Jh'],
    ];
    for (const hands of [
      omaha,
      [omaha],
      JSON.stringify(omaha),
      ['AsAhKsKh', 'QsQhJsJh'],
      ['AsAh', 'KsKhQsQhJsJh'],
      ['AsAhKs', 'KhQsQh', 'JsJh'],
      '["AsAhKsKh", "QsQhJsJh"]',
      "['AsAhKsKh', 'QsQhJsJh']",
      '["A\\u2660AhKsKh", "QsQhJsJh"]',
      '[As Ah Ks Kh] vs [Qs Qh Js Jh]',
      '(As Ah Ks Kh)(Qs Qh Js Jh)',
      'AsAhKsKh vs QsQhJsJh',
    ]) {
      expectRefusal(() => parseHands(hands), 'bad-hands', 'make a hand of', 'two cards');
      expect(parseCards(hands)).to.eql(omaha.flat());
    }
    expect(parseHands('AsAh vs KsKh QsQh')).to.have.length(3);
  });

  it('RE-1 takes no hands or two to ten, of which the game deals six, and a board of 0, 3, 4 or 5', () => {
    for (let count = 0; count <= 24; count++) {
      const cards = DECK.slice(0, count);
      for (const [parse, most] of [
        [parseHands, 10],
        [parseDealtHands, 6],
      ] as const) {
        const fits = count % 2 === 0 && count !== 2 && count <= 2 * most;
        if (fits) expect(parse(cards).flat()).to.eql(cards);
        else expectRefusal(() => parse(cards), 'bad-hands', `2 to ${most}`);
      }
      if ([0, 3, 4, 5].includes(count)) expect(parseBoard(cards)).to.eql(cards);
      else expectRefusal(() => parseBoard(cards), 'bad-board', `not ${count}`);
    }
  });
});
