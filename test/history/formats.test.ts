import { expect } from '@open-wc/testing';
import { parseHandHistory } from '../../src/entry-points/history.js';
import { fixture } from './history-files.js';
import { actionsOf, PHH, PHH_RECORD, STARS, STARS_RECORD } from './samples.js';

const read = (text: string): any[] => parseHandHistory(text);
const winnings = ({ players }) => players.map(({ won }) => won);
const phh = (fields: string, actions: string) =>
  read(`variant = 'NT'\n${fields}\nactions = ${JSON.stringify(actions.split(', '))}`)[0];

describe('the betting in each format', () => {
  for (const [file, index, [currency, bigBlind, button, hero], won, ...streets] of [
    [
      'phh/side-pot.phh',
      0,
      [null, 10, 2, null],
      [310, 600, 0],
      'hole: 1 ante 10, 0 blind 5, 1 blind 10, 2 raise 30, 0 raise 95!, 1 call 90, 2 call 70',
      'flop: 1 check, 2 bet 800!, 1 call 300!, 2 return 500, 2 show, 0 show, 1 show',
    ],
    [
      'pokerstars/cash.txt',
      1,
      ['EUR', 0.1, 0, 2],
      [0, 0, 0, 0.95],
      'hole: 1 blind 0.05, 2 blind 0.1, 3 blind 0.15, 3 raise 0.3, 0 call 0.4, 1 fold, 2 fold',
      'flop: 3 bet 0.6, 0 fold, 3 return 0.6',
    ],
    [
      'ggpoker/cash.txt',
      0,
      ['USD', 0.1, 0, 1],
      [0, 8.55, 0, 8.55],
      'hole: 1 blind 0.05, 2 blind 0.1, 3 blind 0.2, 0 fold, 1 raise 0.75, 2 fold, 3 call 0.6',
      'flop: 1 bet 1.2, 3 raise 19.2!, 1 call 6.5!, 3 return 11.5, 1 show, 3 show',
    ],
    [
      'ggpoker/tournament.txt',
      0,
      [null, 2000, 0, 0],
      [5750, 0, 0],
      'hole: 0 ante 250, 1 ante 250, 2 ante 250, 1 blind 1000, 2 blind 2000',
      'hole: 0 raise 4400, 1 fold, 2 fold, 0 return 2400',
    ],
    [
      'winamax/cash.txt',
      0,
      ['EUR', 0.2, 3, 3],
      [0, 13.1, 0, 0],
      'hole: 0 blind 0.1, 1 blind 0.2, 2 blind 0.1, 2 blind 0.2, 2 raise 0.4, 3 call 0.6, 0 fold, 1 call 0.4',
      'flop: 1 check, 2 check, 3 bet 30.8!, 1 call 5.9!, 2 fold, 3 return 24.9',
      'river: 1 show, 3 show',
    ],
    [
      'winamax/tournament.txt',
      0,
      [null, 400, 2, 0],
      [0, 0, 1150],
      'hole: 0 ante 50, 1 ante 50, 2 ante 50, 0 blind 200, 1 blind 400',
      'hole: 2 raise 900, 0 fold, 1 fold, 2 return 500',
    ],
    [
      'ohh/cash.ohh',
      0,
      ['GBP', 0.2, 2, 0],
      [0, 5.7, 0],
      'hole: 0 blind 0.1, 1 blind 0.2, 2 fold, 0 raise 0.5, 1 call 0.4',
      'flop: 0 bet 5, 1 call 2.4!, 0 return 2.6, 0 show, 1 show',
    ],
    [
      'ohh/tournament.ohh',
      0,
      [null, 100, 0, null],
      [220, 0],
      'hole: 0 ante 10, 1 ante 10, 0 blind 50, 1 blind 100, 0 raise 200, 1 fold, 0 return 150',
    ],
  ] as any) {
    it(`RE-7 reads ${file}`, () => {
      const record = read(fixture(file))[index];
      expect(record).to.include({ currency, bigBlind, button, hero });
      expect(record.actions).to.eql(actionsOf(...streets));
      expect(winnings(record)).to.eql(won);
    });
  }

  it('RE-3 tells the five formats apart in one text', () => {
    const files = [
      'ohh/cash.ohh',
      'phh/side-pot.phh',
      'winamax/cash.txt',
      'ohh/tournament.ohh',
      'ggpoker/cash.txt',
      'pokerstars/cash.txt',
    ].map(fixture);
    expect(read(files.join('\n'))).to.eql(files.flatMap(read));
  });

  it('RE-7 keeps a hand whose sums disagree, with a warning', () => {
    for (const [from, to, warning] of [
      [
        'Total pot 210',
        'Total pot 200',
        'The bets add up to 210, but the history gives the pot as 200.',
      ],
      [
        'collected 210',
        'collected 150',
        'The pot is 210, but the players collect 150 and the rake is 0.',
      ],
      ['(1500 in', '(50 in', '"a" bets 90 in all, but has a stack of 50.'],
    ]) {
      expect(read(STARS.replace(from, to))[0]).to.deep.include({
        warning,
        actions: STARS_RECORD.actions,
      });
    }
  });
});

describe('PHH', () => {
  const DEAL = 'd dh p1 AcAd, d dh p2 7h2c';

  it('RE-7 the hero is the player named Hero, because the format has no field for one', () => {
    expect(phh(`players = ['Ash', 'Hero']`, `${DEAL}, p2 f`).hero).to.equal(1);
    expect(phh(`players = ['Ash', 'Birch']`, `${DEAL}, p2 f`).hero).to.equal(null);
  });

  it('RE-7 the button posts the small blind when two play, and a walk returns the difference', () => {
    const fields = `blinds_or_straddles = [1, 2]\nantes = [0, 3]\nstarting_stacks = [50, inf]\nwinnings = [5, 0]\ncurrency = 'usd'`;
    const record = phh(fields, `${DEAL}, p2 f`);
    expect(record).to.include({ button: 1, bigBlind: 2, currency: 'USD' });
    expect(record.actions).to.eql(
      actionsOf('hole: 0 ante 3, 1 blind 1, 0 blind 2, 1 fold, 0 return 1'),
    );
    expect(record.players.map(({ stack, won }) => [stack, won])).to.eql([
      [50, 5],
      [null, 0],
    ]);
  });

  it('RE-7 a hand that stops at a bet has no return and no winnings', () => {
    const fields = 'starting_stacks = [50, 50]\nfinishing_stacks = [60, 40]';
    const record = phh(fields, `${DEAL}, d db Kd9s4h, d db 3c, p1 cc, p2 cc, d db Jh, p1 cbr 10`);
    expect(record.actions).to.eql(actionsOf('turn: 0 check, 1 check', 'river: 0 bet 10'));
    expect(winnings(record)).to.eql([null, null]);
  });

  it('RE-3 reads a whole id, and unknown cards on the board', () => {
    expect(read(PHH.replace('= 17', '= "Day 5, hand 12" # late'))[0].id).to.equal('Day 5, hand 12');
    expect(read(PHH.replace('= 17', '= 12345678901234567890'))[0].id).to.equal(
      '12345678901234567890',
    );
    const [{ board }] = read(PHH.replace('db 9s', 'db ??').replace('db As', 'db ??'));
    expect(board).to.eql(['Kd', '7c', '2h', '??', '??']);
  });

  it('RE-3 does not take a table of the user’s own data for a hand', () => {
    for (const table of [`[_meta]\nhand = 3\nplayers = 4\n`, `[1._notes]\nvariant = 'draft'\n`]) {
      expect(read(PHH + table)).to.eql([PHH_RECORD]);
      expect(read(`${table}[1]\n${PHH}${table}[2]\n${PHH}`)).to.eql([PHH_RECORD, PHH_RECORD]);
    }
  });
});

describe('text from sites, trackers and converters', () => {
  for (const [from, to] of [
    [/PokerStars Hand(.*)Hold'em/, "POKERSTARS GAME$1HOLD'EM"],
    [/in chips/g, 'in Chips'],
    ['HOLE CARDS', 'Hole Cards'],
    ['(button) mucked', '(Big Blind) mucked'],
    ['folded on the Flop', 'mucked [Th 9h]'],
    ['away: folds', 'away: folds (timed out)'],
    ['a: folds: shows [', 'a: folds: shows [Ac XX]\na: folds: shows ['],
    ['a: mucks hand\n', ''],
    ['a: folds collected 210 from pot', 'a: folds cashed out the hand for 150'],
  ] as [string | RegExp, string][]) {
    it(`RE-3 gives the same record when ${JSON.stringify(String(from))} becomes ${JSON.stringify(to)}`, () => {
      const text = STARS.replace(from, to);
      expect(text).to.not.equal(STARS);
      expect(read(text)).to.eql([STARS_RECORD]);
    });
  }

  it('RE-7 lists a fold that only the summary gives', () => {
    const [{ actions }] = read(STARS.replace('away: folds\n', ''));
    expect(actions).to.have.deep.members(STARS_RECORD.actions);
    expect(actions[5]).to.include({ player: 3, type: 'fold' });
  });

  it('RE-7 works out a missing uncalled bet, whether or not the totals include it', () => {
    const text = fixture('ggpoker/tournament.txt');
    const without = text.replace(/Uncalled.*/, '');
    expect(read(without)).to.eql(read(text));
    expect(read(without.replaceAll('5,750', '8,150'))).to.eql(read(text));
  });

  it('RE-7 reads decimal commas, and raises that give one amount', () => {
    const text = fixture('winamax/cash.txt');
    expect(read(text.replace(/(\d)\.(\d)/g, '$1,$2'))).to.eql(read(text));
    expect(read(text.replace('0.40€ to ', 'to '))).to.eql(read(text));
    expect(read(text.replace(' to 0.60€', ''))).to.eql(read(text));
  });

  it('RE-7 takes the big blind from the header when its player cannot post it all', () => {
    for (const [file, post, bigBlind] of [
      ['ggpoker/tournament.txt', 'big blind 2,000', 2000],
      ['winamax/tournament.txt', 'big blind 400', 400],
      ['pokerstars/tournament.txt', 'big blind 100', 100],
    ] as const) {
      const text = fixture(file).replace(post, 'big blind 30 and is all-in');
      expect(read(text)[0].bigBlind, file).to.equal(bigBlind);
    }
  });

  it('RE-7 gives the whole second board, although GGPoker’s summary gives only part', () => {
    expect(read(fixture('ggpoker/cash.txt'))[0].secondBoard).to.eql(['9c', '5c', '2d', 'Kc', '8d']);
  });
});

describe('Open Hand History', () => {
  const texts = ['ohh/cash.ohh', 'ohh/tournament.ohh'].map(fixture);
  const hands = () => texts.map((text) => JSON.parse(text));

  it('RE-3 reads hands in an array or one to a line, and a name that looks like a header', () => {
    const records = texts.flatMap(read);
    expect(read(JSON.stringify(hands()))).to.eql(records);
    expect(read(JSON.stringify(hands(), null, 2))).to.eql(records);
    expect(
      read(
        hands()
          .map((hand) => JSON.stringify(hand))
          .join('\n'),
      ),
    ).to.eql(records);
    const name = 'PokerStars Hand #1: "ohh": }';
    expect(read(texts[0].replace('"Ash"', JSON.stringify(name)))[0].players[0].name).to.equal(name);
  });

  it('RE-3 ignores case and punctuation in the names of actions and streets', () => {
    const text = texts[0]
      .replace('"Call"', '"CALL."')
      .replace('Post SB', 'post_sb')
      .replace('"Flop"', '"ｆｌｏｐ"');
    expect(read(text)).to.eql(read(texts[0]));
  });

  it('RE-3 reads the hand after one that is cut short', () => {
    const [broken, next] = read(`${texts[0].slice(0, 500)}\n\n${texts[1]}`);
    expect(broken).to.have.keys('id', 'error');
    expect([broken.id, next]).to.eql(['6001', read(texts[1])[0]]);
  });

  it('RE-7 reads a street that comes again as the second board', () => {
    const [hand] = hands();
    const again = (turn, river) => [
      { street: 'Turn', cards: [turn] },
      { street: 'River', cards: [river] },
    ];
    hand.ohh.rounds.push(...again('3d', '5h'), ...again('6d', '7d'));
    expect(read(JSON.stringify(hand))[0]).to.deep.include({
      board: ['Kc', '9h', '4h', '2s', 'Jd'],
      secondBoard: ['Kc', '9h', '4h', '3d', '5h'],
    });
  });
});
