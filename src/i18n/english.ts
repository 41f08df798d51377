import type { replayWords } from './english-replay.js';

/**
 * Words that every translation of type `Words` must have. Do not add a key here: a translation that
 * was written for an earlier release would stop compiling.
 */
const requiredWords = {
  'setting.fastPlay': 'Fast Play',
  'setting.gameSpeed': 'Game speed',
  'lock.no-fast-play': 'Fast Play is not available here.',
  'lock.multiplayer': 'Fixed at {speed} in multiplayer games.',
  'lock.ranked': 'Fixed at {speed} in ranked games.',
  'lock.tournament': 'No slower than {speed} in this tournament.',
  'setting.sound': 'Sound',
  'setting.fourHands': 'Deal four hands',
  'setting.fourHandsHint': 'From the next round.',
  'setting.potentialWins': 'Show potential wins',
  'setting.fourColour': 'Four-colour deck',
  'setting.keyboard': 'Keyboard control',
  'setting.keyboardHint': '1 to 6 bet, R runs, Backspace undoes.',
  'settings.title': 'Settings',
  'settings.close': 'Close',

  'help.title': 'How to play',
  'help.deal':
    'Every hand is dealt face up and runs as a horse. The flop, turn and river are its fences.',
  'help.bet':
    'Before each fence, pick a chip and press any hand to back it. You keep the price it shows at that moment.',
  'help.win':
    'After the river the best five-card poker hand wins. A bet on it pays stake × price, and a tie pays in full.',
  'help.rtp':
    'Chances are exact, and count ties. Return to player: up to {rtp}, as prices are rounded down.',

  'stage.hole': 'Deal',
  'stage.flop': 'Flop',
  'stage.turn': 'Turn',
  'stage.river': 'River',

  'run.deal': 'Deal',
  'run.run': 'Run',
  'run.newRound': 'New round',
  'run.waiting': 'Waiting…',
  'run.retry': 'Try again',

  'rack.label': 'Chip value',
  'rack.undo': 'Undo',
  'rack.cancel': 'Cancel',

  'balance.balance': 'Balance',
  'balance.bet': 'Total bet',
  'balance.win': 'Win',
  'balance.net': 'Net',
  'balance.refill': 'Refill',

  'game.label': 'Texas Hedge’Em',
  'board.label': 'Community cards',
  'table.label': 'Hands',

  'hand.name': 'Hand {number}',
  'hand.chance': '{percent} chance',
  'hand.price': 'price {price}',
  'hand.stake': 'staked {amount}',
  'hand.pays': 'Pays {amount}',
  'hand.paid': 'Paid {amount}',
  'hand.bet': 'Bet {amount}',
  'status.favourite': 'Favourite',
  'status.dead': 'Out',
  'status.cant-lose': 'Can’t lose',
  'status.winner': 'Winner',
  'status.closed': 'Closed',

  'prompt.idle': 'Press Deal to start.',
  'prompt.bet': 'Press a hand to bet {amount}, then Run.',
  'prompt.closed': 'Betting is closed. Press Run.',
  'prompt.waiting': 'Waiting for the dealer…',
  'prompt.pause': 'The next round starts shortly.',
  'prompt.failed': 'No answer from the dealer. Your bets are held: try again.',
  'prompt.unavailable': 'The table could not be loaded. Try again.',
  'prompt.broke': 'Out of play money. Press Refill.',
  'prompt.badSave': 'Your saved game could not be read, so this is a fresh table.',

  'refusal.busy': 'Wait for the cards before you bet.',
  'refusal.disabled': 'The game is not taking bets just now.',
  'refusal.frozen': 'Bets are held until the dealer answers.',
  'refusal.closed': 'Betting on that hand is closed.',
  'refusal.no-such-hand': 'There is no such hand.',
  'refusal.bad-stake': 'That is not a stake that can be placed.',
  'refusal.below-min': 'The least you can bet on a hand is {amount}.',
  'refusal.above-max': 'The most you can bet on a hand at one stage is {amount}.',
  'refusal.above-balance': 'Your balance is too low for that bet.',

  'said.bet': '{amount} on hand {number} at {price}.',
  'said.undone': 'Bets returned: {amount}.',
  'result.winner': 'Hand {number} wins: {name}.',
  'result.tie': 'Dead heat, hands {numbers}: {name}.',
  'result.won': 'You win {amount}!',
  'result.returned': '{amount} returned from {stake} staked.',
  'result.lost': 'No return from {stake} staked.',

  'race.label': 'Race',

  'card.name': '{rank} of {suit}',
  'card.faceDown': 'Face-down card',
  'suit.c': 'clubs',
  'suit.d': 'diamonds',
  'suit.h': 'hearts',
  'suit.s': 'spades',
  /** The names of the ranks from two to ace, in order and separated by commas. */
  'rank.one': 'two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace',
  'rank.many': 'twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces',

  // {rank} is the hand's main rank in the singular, and {ranks} is the same in the plural. {others}
  // is the second rank in the plural, as in "Two pair, aces and tens".
  'poker.high-card': 'High card, {rank}',
  'poker.pair': 'Pair of {ranks}',
  'poker.two-pair': 'Two pair, {ranks} and {others}',
  'poker.three-of-a-kind': 'Three of a kind, {ranks}',
  'poker.straight': 'Straight, {rank} high',
  'poker.flush': 'Flush, {rank} high',
  'poker.full-house': 'Full house, {ranks} over {others}',
  'poker.four-of-a-kind': 'Four of a kind, {ranks}',
  'poker.straight-flush': 'Straight flush, {rank} high',
  'poker.royal-flush': 'Royal flush',
};

/** Words that a translation may leave out. Add every new key here. */
const optionalWords = {
  'lock.tournament-fixed': 'Fixed at {speed} in this tournament.',
  'refusal.above-max-win': 'One hand can pay {amount} at most in a round.',
  'refusal.moved-on': 'The table has moved on.',
  'refusal.missing': 'Your {amount} bet is not on it.',
  'refusal.newTable': 'This is a new table. Earlier bets are not on it.',
  'race.start': 'Start',
  'race.backed': 'your bet',
  'race.photo': 'Photo finish',
  'caption.start': 'The runners are at the start.',
  'caption.hole': 'And they’re off!',
  'caption.flop': 'Three fences to the flop.',
  'caption.turn': 'On to the fence at the turn!',
  'caption.river': 'The last fence!',
  'caption.leads': '{runner} leads.',
  'caption.takesLead': '{runner} takes the lead!',
  'caption.comeback': '{runner} storms into the lead!',
  'caption.level': 'It’s neck and neck!',
  'caption.clear': '{runner} cannot be caught!',
  'caption.out': '{runner} is out.',
  'caption.severalOut': 'Numbers {numbers} are out.',
  'caption.wins': '{runner} wins!',
  'caption.comebackWin': 'What a comeback! {runner} wins!',
  'caption.deadHeat': 'Photo finish: it’s a dead heat!',
  'said.refilled': 'Refilled. Your balance is {amount}.',
  'said.namedBet': '{amount} on {runner} at {price}.',
  'result.namedWinner': '{runners} wins: {name}.',
  'result.namedTie': 'Dead heat, {runners}: {name}.',
  'stage.holeCards': 'Hole cards',
  'prompt.stage': '{stage} · {next} next',
  'prompt.otherChip': 'Pick another chip to bet, or press Run.',
  'prompt.error': 'Something went wrong. Your bets are held: try again.',
  'prompt.noMore': 'No more bets can be placed. Press Run.',
  'rack.unavailable': 'No hand takes this chip now.',
  'hand.outs': 'Outs: {count}',
  'hand.stakeAt': '{amount} at {price}',
  'hand.priceUp': 'up from {price}',
  'hand.priceDown': 'down from {price}',
  'hand.cancel': 'Cancel bets: {runner}',
  'closed.dead': 'No card can save it',
  'closed.likely': 'Too likely to win',
  'closed.unpriced': 'No price offered',
  'draw.flush': 'Flush draw',
  'draw.straight': 'Straight draw',
  'poker.kicker': '{name}, {rank} kicker',
  'help.limits': 'At each stage you can bet from {min} to {max} on a hand.',
  'help.rounding': 'Your bets on one hand at one stage pay as one stake, rounded down once.',
  'help.ranking':
    'From best to worst: royal flush, straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between equal hands the highest other card, the kicker, decides. Outs are the river cards that would save a hand.',
  'history.title': 'Last rounds',
};

/** The English words of the game and its controls. */
export const english = { ...requiredWords, ...optionalWords };

/**
 * Every word and phrase that the elements show, by key. A name in braces, such as `{amount}`, is a
 * placeholder that the element replaces with a value.
 */
export type Words = Record<keyof typeof requiredWords, string> &
  Partial<Record<keyof typeof optionalWords | keyof typeof replayWords, string>>;
