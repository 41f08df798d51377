// The doc comment above each key is the note that translators get. It says where the text appears
// and what each placeholder holds.

import type { replayWords } from './english-replay.js';

/**
 * Words that every translation of type `Words` must have. Do not add a key here: a translation that
 * was written for an earlier release would stop compiling.
 */
const requiredWords = {
  /** A switch that makes the animations shorter. */
  'setting.fastPlay': 'Fast Play',
  /** The label of the slider that sets how fast the game moves. */
  'setting.gameSpeed': 'Game speed',
  /** Says why the Fast Play switch is disabled. */
  'lock.no-fast-play': 'Fast Play is not available here.',
  /** Says why the speed cannot be changed. {speed} is a percentage. */
  'lock.multiplayer': 'Fixed at {speed} in multiplayer games.',
  /** Says why the speed cannot be changed in competitive play. {speed} is a percentage. */
  'lock.ranked': 'Fixed at {speed} in ranked games.',
  /** Says why the speed slider has a lower limit. {speed} is a percentage. */
  'lock.tournament': 'No slower than {speed} in this tournament.',
  /** A switch in the settings that turns sound on. */
  'setting.sound': 'Sound',
  /** A switch in the settings: play with four poker hands instead of three. */
  'setting.fourHands': 'Deal four hands',
  /** Under the four-hands switch. It says when the change takes effect. */
  'setting.fourHandsHint': 'From the next round.',
  /** A switch in the settings that shows what each bet would pay. */
  'setting.potentialWins': 'Show potential wins',
  /** A switch in the settings that gives each suit its own colour. */
  'setting.fourColour': 'Four-colour deck',
  /** A switch in the settings that turns on keyboard shortcuts. */
  'setting.keyboard': 'Keyboard control',
  /** Under the keyboard switch. The keys 1 to 6 and R are the same in every language. */
  'setting.keyboardHint': '1 to 6 bet, R runs, Backspace undoes.',
  /** The title of the settings dialog, and the name of the button that opens it. */
  'settings.title': 'Settings',
  /** The button that closes a dialog. */
  'settings.close': 'Close',

  /** The heading of the rules, in the settings dialog. */
  'help.title': 'How to play',
  /** The first rule. A hand is two playing cards, and a fence is a jump in a horse race. */
  'help.deal':
    'Every hand is dealt face up and runs as a horse. The flop, turn and river are its fences.',
  /** The second rule. To back a hand is to bet on it. A price is decimal odds, such as 2.77. */
  'help.bet':
    'Before each fence, pick a chip and press any hand to back it. You keep the price it shows at that moment.',
  /** The third rule. The stake is the money that the player bet. */
  'help.win':
    'After the river the best five-card poker hand wins. A bet on it pays stake × price, and a tie pays in full.',
  /** In the rules. {rtp} is the percentage of all stakes that players win back on average. */
  'help.rtp':
    'Chances are exact, and count ties. Return to player: up to {rtp}, as prices are rounded down.',

  /** The name of the first stage, in which each hand gets two cards. It is a noun. */
  'stage.hole': 'Deal',
  /** The poker term for the first three shared cards. It is on a small sign on the track. */
  'stage.flop': 'Flop',
  /** The poker term for the fourth shared card. It is on a small sign on the track. */
  'stage.turn': 'Turn',
  /** The poker term for the fifth shared card. It is on a small sign on the track. */
  'stage.river': 'River',

  /** The main button, before a round: deal the cards. Keep it short. */
  'run.deal': 'Deal',
  /** The main button, during a round: run the race to the next cards. Keep it short. */
  'run.run': 'Run',
  /** The main button, after a result. Keep it short. */
  'run.newRound': 'New round',
  /** The main button, while the game waits for the dealer. Keep it short. */
  'run.waiting': 'Waiting…',
  /** The main button, after the dealer failed to answer. Keep it short. */
  'run.retry': 'Try again',

  /** Screen readers say this for the row of betting chips. */
  'rack.label': 'Chip value',
  /** A small button that takes back the last bet. Keep it short. */
  'rack.undo': 'Undo',
  /** A small button that takes back all the bets of this stage. Keep it short. */
  'rack.cancel': 'Cancel',

  /** The label of the player's money. Four such labels share one row, so keep it short. */
  'balance.balance': 'Balance',
  /** The label of all the money that the player bet in this round. Keep it short. */
  'balance.bet': 'Total bet',
  /** The label of the money that this round paid. It is a noun. Keep it short. */
  'balance.win': 'Win',
  /** The label of the player's profit or loss so far. Keep it short. */
  'balance.net': 'Net',
  /** A small button that gives the player new play money. Keep it short. */
  'balance.refill': 'Refill',

  /** The name of the game. It is usually not translated. */
  'game.label': 'Texas Hedge’Em',
  /** Screen readers say this for the five cards that all hands share. */
  'board.label': 'Community cards',
  /** Screen readers say this for the group of poker hands. */
  'table.label': 'Hands',

  /** The name of a poker hand and of its horse. {number} counts from 1. */
  'hand.name': 'Hand {number}',
  /** On a hand: its chance to win. {percent} is a percentage, such as 36.1%. Keep it short. */
  'hand.chance': '{percent} chance',
  /** Screen readers say this in a list of facts about a hand. {price} is decimal odds. */
  'hand.price': 'price {price}',
  /** Screen readers say this in a list of facts about a hand. {amount} is the money bet on it. */
  'hand.stake': 'staked {amount}',
  /** On a hand. {amount} is the money that it will pay if it wins. Keep it short. */
  'hand.pays': 'Pays {amount}',
  /** On a hand that has won. {amount} is the money that it paid. Keep it short. */
  'hand.paid': 'Paid {amount}',
  /** Screen readers say this for what pressing a hand does. {amount} is the money to bet. */
  'hand.bet': 'Bet {amount}',
  /** A badge on the hand that is most likely to win, as in horse racing. Keep it short. */
  'status.favourite': 'Favourite',
  /** A badge on a hand that can no longer win. Keep it short. */
  'status.dead': 'Out',
  /** A badge on a hand that will win or tie, whichever cards come. Keep it short. */
  'status.cant-lose': 'Can’t lose',
  /** A badge on the winning hand and its horse. Keep it short. */
  'status.winner': 'Winner',
  /** A badge on a hand that takes no more bets. Keep it short. */
  'status.closed': 'Closed',

  /** Tells the player how to begin. Name the button exactly as in `run.deal`. */
  'prompt.idle': 'Press Deal to start.',
  /** Invites a bet. {amount} is the chosen chip. Name the button exactly as in `run.run`. */
  'prompt.bet': 'Press a hand to bet {amount}, then Run.',
  /** Shown when no hand takes bets. Name the button exactly as in `run.run`. */
  'prompt.closed': 'Betting is closed. Press Run.',
  /** Shown while the dealer, which may be a server, is slow to answer. */
  'prompt.waiting': 'Waiting for the dealer…',
  /** Shown during a forced pause between two rounds. */
  'prompt.pause': 'The next round starts shortly.',
  /** Shown when the dealer did not answer. "Held" means that the bets are kept, not lost. */
  'prompt.failed': 'No answer from the dealer. Your bets are held: try again.',
  /** Shown when the game cannot start. The table is the gaming table. */
  'prompt.unavailable': 'The table could not be loaded. Try again.',
  /** Shown when the balance is used up. Name the button exactly as in `balance.refill`. */
  'prompt.broke': 'Out of play money. Press Refill.',
  /** Shown when a saved game is damaged and a new game starts. */
  'prompt.badSave': 'Your saved game could not be read, so this is a fresh table.',

  /** Refuses a bet while cards are being dealt. */
  'refusal.busy': 'Wait for the cards before you bet.',
  /** Refuses a bet while the site has paused the game. */
  'refusal.disabled': 'The game is not taking bets just now.',
  /** Refuses any change to the bets while the dealer has not answered. */
  'refusal.frozen': 'Bets are held until the dealer answers.',
  /** Refuses a bet on a hand that takes no more bets. */
  'refusal.closed': 'Betting on that hand is closed.',
  /** Refuses a bet on a hand that is not on the table. */
  'refusal.no-such-hand': 'There is no such hand.',
  /** Refuses a bet whose amount is not valid. */
  'refusal.bad-stake': 'That is not a stake that can be placed.',
  /** Refuses a bet that is too small. {amount} is the minimum. */
  'refusal.below-min': 'The least you can bet on a hand is {amount}.',
  /** Refuses a bet that is too large. {amount} is the maximum. A stage is a part of a round. */
  'refusal.above-max': 'The most you can bet on a hand at one stage is {amount}.',
  /** Refuses a bet that is larger than the player's money. */
  'refusal.above-balance': 'Your balance is too low for that bet.',

  /**
   * Confirms a bet. {amount} is money, {number} is the hand's number and {price} is decimal odds.
   */
  'said.bet': '{amount} on hand {number} at {price}.',
  /** Says that bets were taken back. {amount} is the money that the player got back. */
  'said.undone': 'Bets returned: {amount}.',
  /**
   * The result. {number} is the hand's number, and {name} is a poker hand such as "Royal flush".
   */
  'result.winner': 'Hand {number} wins: {name}.',
  /** The result of a tie. {numbers} is a list such as "1 and 3", and {name} is a poker hand. */
  'result.tie': 'Dead heat, hands {numbers}: {name}.',
  /** Follows the result when the player made a profit. {amount} is the money paid. */
  'result.won': 'You win {amount}!',
  /** Follows the result when there is no profit. {amount} was paid, and {stake} was bet. */
  'result.returned': '{amount} returned from {stake} staked.',
  /** Follows the result when every bet lost. {stake} is the money that was bet. */
  'result.lost': 'No return from {stake} staked.',

  /** Screen readers say this for the picture of the horse race. */
  'race.label': 'Race',

  /** The name of a playing card. {rank} is from `rank.one`, and {suit} is a `suit` text. */
  'card.name': '{rank} of {suit}',
  /** Screen readers say this for a card that shows only its back. */
  'card.faceDown': 'Face-down card',
  /** The suit ♣, in the form that `card.name` needs. */
  'suit.c': 'clubs',
  /** The suit ♦, in the form that `card.name` needs. */
  'suit.d': 'diamonds',
  /** The suit ♥, in the form that `card.name` needs. */
  'suit.h': 'hearts',
  /** The suit ♠, in the form that `card.name` needs. */
  'suit.s': 'spades',
  /** The 13 card ranks in the singular, from two to ace, separated by ASCII commas. */
  'rank.one': 'two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace',
  /** The same 13 ranks in the plural, in the form that the `poker` texts need. */
  'rank.many': 'twos,threes,fours,fives,sixes,sevens,eights,nines,tens,jacks,queens,kings,aces',

  /** A poker hand with no pair. {rank} is its highest card. Keep the `poker` texts short. */
  'poker.high-card': 'High card, {rank}',
  /** A poker hand. {ranks} is the rank of the pair, from `rank.many`. */
  'poker.pair': 'Pair of {ranks}',
  /** A poker hand. {ranks} is the higher pair and {others} the lower, from `rank.many`. */
  'poker.two-pair': 'Two pair, {ranks} and {others}',
  /** A poker hand. {ranks} is the rank of the three cards, from `rank.many`. */
  'poker.three-of-a-kind': 'Three of a kind, {ranks}',
  /** A poker hand of five ranks in a row. {rank} is its highest card. */
  'poker.straight': 'Straight, {rank} high',
  /** A poker hand of five cards in one suit. {rank} is its highest card. */
  'poker.flush': 'Flush, {rank} high',
  /** A poker hand. {ranks} is the three of a kind and {others} the pair, from `rank.many`. */
  'poker.full-house': 'Full house, {ranks} over {others}',
  /** A poker hand. {ranks} is the rank of the four cards, from `rank.many`. */
  'poker.four-of-a-kind': 'Four of a kind, {ranks}',
  /** A poker hand: a straight in one suit. {rank} is its highest card. */
  'poker.straight-flush': 'Straight flush, {rank} high',
  /** The best poker hand: ten to ace in one suit. */
  'poker.royal-flush': 'Royal flush',
};

/** Words that a translation may leave out. Add every new key here. */
const optionalWords = {
  /** Names a picture of one chip for screen readers. {amount} is the number on it, such as 5. */
  'chip.name': 'Chip worth {amount}',
  /** Names a picture of one horse for screen readers. {number} is its saddle number. */
  'horse.name': 'Horse {number}',
  /** Says why the speed cannot be changed. {speed} is a percentage. */
  'lock.tournament-fixed': 'Fixed at {speed} in this tournament.',
  /** Refuses a bet, and is also in the rules. {amount} is the largest payout. */
  'refusal.above-max-win': 'One hand can pay {amount} at most in a round.',
  /** Refuses a side bet on something that is not a category of poker hand. */
  'refusal.no-such-category': 'There is no such side bet.',
  /** Refuses a side bet that has no price now. A side bet is on the category of the winning hand. */
  'refusal.side.closed': 'That side bet is closed.',
  /** Refuses a side bet. {amount} is the smallest stake. */
  'refusal.side.below-min': 'The smallest side bet is {amount}.',
  /** Refuses a side bet. {amount} is the largest stake at one stage of the round. */
  'refusal.side.above-max': 'The largest side bet at one stage is {amount}.',
  /** Refuses a side bet. {amount} is the largest payout. */
  'refusal.side.above-max-win': 'One side bet can pay {amount} at most in a round.',
  /** Refuses to cash out, which is to take money now in place of one's open bets. */
  'refusal.no-offer': 'There is nothing to cash out now.',
  /** Says that the amount which the player accepted is no longer offered. */
  'refusal.offer-changed': 'The offer has changed, so nothing was cashed out.',
  /** Says that the game went on elsewhere, such as in another tab. */
  'refusal.moved-on': 'The table has moved on.',
  /** Follows `refusal.moved-on`, so "it" is the table. {amount} is the money of the bet. */
  'refusal.missing': 'Your {amount} bet is not on it.',
  /** Says that the dealer started a new game, without the player's earlier bets. */
  'refusal.newTable': 'This is a new table. Earlier bets are not on it.',
  /** The name of the place where the race starts. It is a noun. Keep it short. */
  'race.start': 'Start',
  /** Screen readers say this in a list of facts about a horse that the player bet on. */
  'race.backed': 'your bet',
  /** The racing term for a finish so close that a photograph decides it. Keep it short. */
  'race.photo': 'Photo finish',
  /** Race commentary, before the start. A runner is a horse. A caption has one short line. */
  'caption.start': 'The runners are at the start.',
  /** Race commentary: what a commentator calls as the horses start. */
  'caption.hole': 'And they’re off!',
  /** Race commentary, as the horses run towards three jumps. */
  'caption.flop': 'Three fences to the flop.',
  /** Race commentary, as the horses run to the fourth jump. The turn is the poker term. */
  'caption.turn': 'On to the fence at the turn!',
  /** Race commentary, as the horses run to the last jump. */
  'caption.river': 'The last fence!',
  /** Race commentary: the leader is still in front. {runner} is "Hand 2" or a name. */
  'caption.leads': '{runner} leads.',
  /** Race commentary: there is a new leader. {runner} is "Hand 2" or a name. */
  'caption.takesLead': '{runner} takes the lead!',
  /** Race commentary: a horse from far behind now leads. {runner} is "Hand 2" or a name. */
  'caption.comeback': '{runner} storms into the lead!',
  /** Race commentary: the leading horses are level. */
  'caption.level': 'It’s neck and neck!',
  /** Race commentary: only one horse can still win. {runner} is "Hand 2" or a name. */
  'caption.clear': '{runner} cannot be caught!',
  /** Race commentary: a horse can no longer win. {runner} is "Hand 2" or a name. */
  'caption.out': '{runner} is out.',
  /** Race commentary: some horses can no longer win. {numbers} is a list such as "1, 3". */
  'caption.severalOut': 'Numbers {numbers} are out.',
  /** Race commentary, at the finish. {runner} is "Hand 2" or a name. */
  'caption.wins': '{runner} wins!',
  /** Race commentary: a horse won from far behind. {runner} is "Hand 2" or a name. */
  'caption.comebackWin': 'What a comeback! {runner} wins!',
  /** Race commentary: two or more horses finished exactly level. */
  'caption.deadHeat': 'Photo finish: it’s a dead heat!',
  /** Screen readers say this after a refill. {amount} is the new balance. */
  'said.refilled': 'Refilled. Your balance is {amount}.',
  /** Confirms a bet. {amount} is money, {runner} is a horse's name and {price} is decimal odds. */
  'said.namedBet': '{amount} on {runner} at {price}.',
  /** Confirms a side bet. {amount} is money, {category} is such as "Flush" and {price} is decimal odds. */
  'said.sideBet': 'Side bet: {amount} on {category} at {price}.',
  /** In the message line, when the player has taken {amount} of money in place of their open bets. */
  'said.cashedOut': 'Cashed out for {amount}.',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.high-card': 'High card',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.pair': 'Pair',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.two-pair': 'Two pair',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.three-of-a-kind': 'Three of a kind',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.straight': 'Straight',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.flush': 'Flush',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.full-house': 'Full house',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.four-of-a-kind': 'Four of a kind',
  /** A category of poker hand that the player can bet on. It is a short label on a button. */
  'category.straight-flush': 'Straight flush',
  /** The result. {runners} is one horse's name, and {name} is a poker hand. */
  'result.namedWinner': '{runners} wins: {name}.',
  /** The result of a tie. {runners} is a list of horses' names, and {name} is a poker hand. */
  'result.namedTie': 'Dead heat, {runners}: {name}.',
  /** The poker term for each hand's own two cards. It names the first stage. Keep it short. */
  'stage.holeCards': 'Hole cards',
  /** {stage} is the name of this stage, and {next} is the name of the next one. Keep it short. */
  'prompt.stage': '{stage} · {next} next',
  /** Shown when no hand takes the chosen chip. Name the button exactly as in `run.run`. */
  'prompt.otherChip': 'Pick another chip to bet, or press Run.',
  /** Shown when the dealer's answer was wrong. "Held" means that the bets are kept, not lost. */
  'prompt.error': 'Something went wrong. Your bets are held: try again.',
  /** Shown when no hand takes a bet, but a side bet is possible. Name the button as in `run.run`. */
  'prompt.onlySide': 'Only side bets are open. Place one, or press Run.',
  /** Shown when the limits allow no more bets. Name the button exactly as in `run.run`. */
  'prompt.noMore': 'No more bets can be placed. Press Run.',
  /** Screen readers say this for a chip that cannot be bet. */
  'rack.unavailable': 'No hand takes this chip now.',
  /** The poker term for the cards that would save a hand. {count} is how many. Keep it short. */
  'hand.outs': 'Outs: {count}',
  /** One bet on a hand. {amount} is money, and {price} is decimal odds. */
  'hand.stakeAt': '{amount} at {price}',
  /** Screen readers say this after a price that rose. {price} is the earlier price. */
  'hand.priceUp': 'up from {price}',
  /** Screen readers say this after a price that fell. {price} is the earlier price. */
  'hand.priceDown': 'down from {price}',
  /**
   * The name of the button that takes back the bets on one hand. {runner} is "Hand 2" or a name.
   */
  'hand.cancel': 'Cancel bets: {runner}',
  /** On a hand: it takes no bets because it cannot win. Keep it short. */
  'closed.dead': 'No card can save it',
  /** On a hand: it takes no bets because it is almost sure to win. Keep it short. */
  'closed.likely': 'Too likely to win',
  /** On a hand: it takes no bets because the dealer gives no odds. Keep it short. */
  'closed.unpriced': 'No price offered',
  /** The poker term for a hand that needs one more card for a flush. Keep it short. */
  'draw.flush': 'Flush draw',
  /** The poker term for a hand that needs one more card for a straight. Keep it short. */
  'draw.straight': 'Straight draw',
  /** {name} is a poker hand. {rank} is its kicker, the side card that breaks a tie. */
  'poker.kicker': '{name}, {rank} kicker',
  /** In the rules. {min} and {max} are amounts of money. */
  'help.limits': 'At each stage you can bet from {min} to {max} on a hand.',
  /** In the rules. Several such bets are added up before the payout is rounded down. */
  'help.rounding': 'Your bets on one hand at one stage pay as one stake, rounded down once.',
  /** In the rules: the order of poker hands. Use the same terms as in the `poker` texts. */
  'help.ranking':
    'From best to worst: royal flush, straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between equal hands the highest other card, the kicker, decides. Outs are the river cards that would save a hand.',
  /** The heading of the list of rounds that the player has finished. */
  'history.title': 'Last rounds',
  /** A warning in the message line, when the dealer's cards did not pass the page's check. Keep it short. */
  'prompt.badProof': 'Warning: this deal failed the fairness check.',
  /** In the message line, when the server no longer accepts the player's sign-in. */
  'prompt.signedOut': 'Your session has ended. Sign in again.',
  /** Marks a past round whose cards passed the page's check. Keep it short. */
  'proof.verified': 'Deal verified',
  /** Marks a past round that this page could not check. It is not a warning. Keep it short. */
  'proof.unchecked': 'Deal not checked',
  /** Marks a round whose cards did not pass the page's check. Keep it short. */
  'proof.failed': 'Deal failed the check',
  /** Explains `proof.verified` in the list of past rounds. */
  'proof.verifiedHint': 'The dealer could not choose these cards, or change them after your bets.',
  /** Explains `proof.unchecked` in the list of past rounds. */
  'proof.uncheckedHint': 'This page did not see the round dealt.',
  /** Explains `proof.failed`, in the list of past rounds and at the top of the settings dialog. */
  'proof.failedHint':
    'The dealer did not prove that a round was dealt fairly. Contact the site before you bet again.',
  /** Labels the hash with which the dealer committed to a round's cards (a cryptographic commitment). */
  'proof.commitment': 'Commitment (SHA-256)',
  /** Labels the dealer's random seed for a past round. */
  'proof.serverSeed': 'Server seed',
  /** Labels the random seed that the player's browser added to a past round. */
  'proof.clientSeed': 'Client seed',
  /**
   * On a hand, beside an amount such as +£28.99: the round’s gain or loss if that hand wins. Keep
   * it very short.
   */
  'hand.ifWins': 'if it wins',
  /** Read aloud for a hand. {amount} is a gain or a loss with its sign, such as +£28.99. */
  'hand.position': '{amount} on the round if it wins',
  /** On a hand: a bet of {amount} on it would cancel the loss if it wins. Keep it very short. */
  'hand.cover': '{amount} to cover',
  /**
   * To hedge is to bet on other hands to limit a loss. {amount} is the chosen chip. Name the button
   * exactly as in `run.run`.
   */
  'prompt.hedge': 'Hedge: press another hand to bet {amount}, or Run.',
  /** The player now gains in every case. Name the button exactly as in `run.run`. */
  'prompt.locked': 'Profit locked in, whichever hand wins. Press Run.',
  /** The player pressed a hand after the result. Name the button exactly as in `run.newRound`. */
  'prompt.newRound': 'Press New round to play again.',
  /** The result when only a cash out paid. {amount} and {stake} are amounts of money. */
  'result.cashedOut': 'You cashed out {amount} from {stake} staked.',
  /** Follows the result. {amount} is the part of the payout that came from a cash out. */
  'result.withCashOut': 'Includes {amount} cashed out.',
  /** The list of the round’s bets, and the button that opens it. Keep it short. */
  'slip.title': 'Bet slip',
  /** The same button after the result. Keep it short. */
  'slip.results': 'What each bet paid',
  /** The bet slip when it is empty. */
  'slip.empty': 'No bets in this round yet.',
  /**
   * The heading of the bet slip’s column that says what each bet is on. It is a noun. Keep it
   * short.
   */
  'slip.bet': 'Bet',
  /** The heading of the bet slip’s column of amounts bet. Keep it short. */
  'slip.stake': 'Stake',
  /** The heading of the bet slip’s column of decimal odds. Keep it short. */
  'slip.price': 'Price',
  /** The heading of the bet slip’s column of payouts. Keep it short. */
  'slip.return': 'Return',
  /** Under the payout of a bet that has won. Keep it short. */
  'slip.won': 'Won',
  /** Under the payout of a bet that has lost. Keep it short. */
  'slip.lost': 'Lost',
  /** Marks a bet, or an amount, that was settled early by a cash out. Keep it short. */
  'slip.cashed-out': 'Cashed out',
  /** The name of a button in the bet slip. {name} is a hand, or a kind of poker hand. */
  'slip.remove': 'Remove bet: {name}',
  /** In the bet slip, beside the sum of the round’s stakes. */
  'slip.staked': 'Total staked',
  /** In the bet slip, beside the sum of what the round has paid to the player. */
  'slip.paid': 'Total paid',
  /** In the bet slip, beside the round’s gain or loss. */
  'slip.net': 'Result of the round',
  /** In the bet slip, beside the amount that the player can take now. */
  'slip.offer': 'Cash-out offer',
  /** In the bet slip, beside an amount. {stage} is the flop or the turn. */
  'slip.cashedOutAt': 'Cashed out ({stage})',
  /**
   * Explains a cash out. {runner} is a hand, {amount} is what its bets would pay, and {percent} is
   * its chance.
   */
  'slip.worth': '{runner}: {amount} return × {percent} chance',
  /** The button that settles the player’s bets early, as in a betting app. Keep it short. */
  'cashOut.label': 'Cash out',
  /** The same button, while it waits for a second press. Keep it short. */
  'cashOut.confirm': 'Confirm',
  /**
   * Shown above that button after the first press. {amount} is the offer, and {stake} is what those
   * bets cost.
   */
  'cashOut.ask':
    'Press again to take {amount} now for your {stake} of bets on hands. The race then runs on.',
  /**
   * May follow `cashOut.ask`. {amount} is the total of the bets that the dealer has not taken yet.
   */
  'cashOut.refund': 'Your new bets of {amount} are returned.',
  /** A button under `cashOut.ask`. The player declines the offer, and the bets stay as they are. */
  'cashOut.keep': 'Keep my bets',
  /** Shown above the cash-out button if it is pressed when there is no offer. */
  'cashOut.none': 'Back a hand first. You can then cash out at the flop or the turn.',
  /**
   * Bets on the kind of poker hand that will win, and the button that opens them. Keep it short.
   */
  'side.title': 'Side bets',
  /** The heading above the nine kinds of poker hand. */
  'side.question': 'What will the winning hand be?',
  /** In the rules. Use the same terms as in `prompt.hedge` and `hand.cover`. */
  'help.hedge':
    'To hedge, back other hands as the prices move. Each hand shows what you gain or lose on the round if it wins, and the bet that would cover a loss. When every hand that is still running shows a plus, your profit is locked in.',
  /** In the rules. Use the same term as in `cashOut.label`. */
  'help.cashOut':
    'At the flop and the turn, you can cash out: take an offer now in place of the bets that you placed on hands at earlier stages. Those bets then pay nothing more, and the next card is dealt. You can bet again.',
  /** In the rules. Use the same term as in `side.title`. */
  'help.sideBets':
    'A side bet is on what the winning hand will be, such as a flush, whichever hand holds it. It pays stake × price only for exactly that kind of hand, and cannot be cashed out.',
};

/** The English words of the game and its controls. */
export const english = { ...requiredWords, ...optionalWords };

/**
 * Every word and phrase that the elements show, by key. A name in braces, such as `{amount}`, is a
 * placeholder that the element replaces with a value.
 */
export type Words = Record<keyof typeof requiredWords, string> &
  Partial<Record<keyof typeof optionalWords | keyof typeof replayWords, string>>;
