// Hands that were written for the tests, each with the record that it must give.

/** Expands short text such as `flop: 0 bet 60!, 1 fold` into actions. `!` marks an all-in. */
export const actionsOf = (...streets: string[]) =>
  streets.flatMap((text) => {
    const [street, list] = text.split(': ');
    return list.split(', ').map((action) => {
      const [player, type, amount = '0'] = action.split(' ');
      const allIn = amount.endsWith('!');
      return { street, player: Number(player), type, amount: parseFloat(amount), allIn };
    });
  });

export const PHH = `variant = 'NT'
antes = [0, 0, 0, 0]
blinds_or_straddles = [1, 2, 0, 0]
min_bet = 2
starting_stacks = [200, 200, 200, 200]
actions = [
  'd dh p1 AcAd',
  'd dh p2 ????',  # never seen
  'd dh p3 7h7s',
  'd dh p4 ????',
  '',
  'p3 cbr 6', 'p4 cc', 'p1 cc', 'p2 f # too weak',
  'd db Kd7c2h',
  'p1 cc', 'p3 cc', 'p4 cc',
  'd db 9s',
  'p1 cbr 10', 'p3 f', 'p4 cc',
  'd db As',
  '# a pause',
  'p1 cc', 'p4 cc', 'p1 sm -', 'p4 sm KhKs',
]
hand = 17
players = ['North', 'East', 'South', 'West']
`;

export const PHH_RECORD = {
  id: '17',
  board: ['Kd', '7c', '2h', '9s', 'As'],
  secondBoard: null,
  players: [
    { name: 'North', cards: ['Ac', 'Ad'], folded: null },
    { name: 'East', cards: null, folded: 'hole' },
    { name: 'South', cards: ['7h', '7s'], folded: 'turn' },
    { name: 'West', cards: ['Kh', 'Ks'], folded: null },
  ].map((player) => ({ ...player, stack: 200, won: null })),
  currency: null,
  bigBlind: 2,
  button: 3,
  hero: null,
  actions: actionsOf(
    'hole: 0 blind 1, 1 blind 2, 2 raise 6, 3 call 6, 0 call 5, 1 fold',
    'flop: 0 check, 2 check, 3 check',
    'turn: 0 bet 10, 2 fold, 3 call 10',
    'river: 0 check, 3 check, 0 show, 3 show',
  ),
};

export const STARS = `PokerStars Hand #2001: Tournament #77, $1+$0.10 USD Hold'em No Limit - Level II (15/30) - 2024/03/01 20:00:00 ET
Table '77 1' 9-max Seat #1 is the button
Seat 1: a (1500 in chips, $1 bounty)
Seat 2: a: folds (1,500 in chips)
Seat 4: [x] (big blind) (900 in chips)
Seat 5: away (600 in chips) is sitting out
Seat 6: moved (700 in chips) out of hand (moved from another table into small blind)
a: folds: posts small blind 15
[x] (big blind): posts big blind 30
*** HOLE CARDS ***
Dealt to [x] (big blind) [Th 9h]
away: folds
a: calls 30
a said, "PokerStars Hand #5: a: folds"
a: folds: calls 15
[x] (big blind): checks
*** FLOP *** [Kd 7c 2h]
a: folds: bets 60
[x] (big blind): folds
a: calls 60
*** TURN *** [Kd 7c 2h] [9s]
a: folds: checks
a: checks
*** RIVER *** [Kd 7c 2h 9s] [As]
a: folds: checks
a: checks
*** SHOW DOWN ***
a: folds: shows [Ac Ad] (three of a kind, Aces)
a: mucks hand
a: folds collected 210 from pot
*** SUMMARY ***
Total pot 210 | Rake 0
Board [Kd 7c 2h 9s As]
Seat 1: a (button) mucked [Kh Qs]
Seat 2: a: folds (small blind) showed [Ac Ad] and won (210) with three of a kind, Aces
Seat 4: [x] (big blind) (big blind) folded on the Flop
Seat 5: away folded before Flop (didn't bet)
`;

export const STARS_RECORD = {
  id: '2001',
  board: ['Kd', '7c', '2h', '9s', 'As'],
  secondBoard: null,
  players: [
    { name: 'a', cards: ['Kh', 'Qs'], folded: null, stack: 1500, won: 0 },
    { name: 'a: folds', cards: ['Ac', 'Ad'], folded: null, stack: 1500, won: 210 },
    { name: '[x] (big blind)', cards: ['Th', '9h'], folded: 'flop', stack: 900, won: 0 },
    { name: 'away', cards: null, folded: 'hole', stack: 600, won: 0 },
  ],
  currency: null,
  bigBlind: 30,
  button: 0,
  hero: 2,
  actions: actionsOf(
    'hole: 1 blind 15, 2 blind 30, 3 fold, 0 call 30, 1 call 15, 2 check',
    'flop: 1 bet 60, 2 fold, 0 call 60',
    'turn: 1 check, 0 check',
    'river: 1 check, 0 check, 1 show, 0 muck',
  ),
};

export const STARS_RUN_TWICE = STARS.replace(
  /\*\*\* RIVER[^]*SHOW DOWN \*\*\*/,
  `*** FIRST RIVER *** [Kd 7c 2h 9s] [As]
*** SECOND RIVER *** [Kd 7c 2h 9s] [3c]
*** FIRST SHOW DOWN ***`,
).replace('Board [', 'Hand was run twice\nSECOND Board [Kd 7c 2h 9s 3c]\nFIRST Board [');
