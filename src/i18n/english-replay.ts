/** The replay's English words. They have their own module, so the game's file leaves them out. */
export const replayWords = {
  /** Screen readers say this for the replay. Here a hand is one whole deal of poker. */
  'replay.label': 'Hand replay',
  /** The button that starts the replay, as in a video player. */
  'replay.play': 'Play',
  /** The button that pauses the replay. */
  'replay.pause': 'Pause',
  /** The button that starts the replay again, after its end. */
  'replay.again': 'Play again',
  /** The button that goes back one stage, such as from the turn to the flop. */
  'replay.previous': 'Previous stage',
  /** The button that goes forward one stage. */
  'replay.next': 'Next stage',
  /** Screen readers say this for the replay's time slider. */
  'replay.position': 'Position in the hand',
  /** The time slider's value. {stage} is a stage's name. {time} and {duration} are numbers. */
  'replay.time': '{stage}, {time} of {duration} seconds',
  /** Shown while the replay's file loads. */
  'replay.loading': 'Loading the hand…',
  /** Shown when the replay's file cannot be read. */
  'replay.failed': 'This hand cannot be shown.',

  /** The name of the replay's first stage, which poker players call pre-flop. */
  'replay.hole': 'Before the flop',
  /** Commentary: this player has the best chance. {name} is a player of any gender. */
  'replay.leads': '{name} leads.',
  /** Commentary: these players share the best chance. {names} is a list of players. */
  'replay.level': 'Level in front: {names}.',
  /** Commentary: one player gives up the hand. {name} is the player. */
  'replay.folds': '{name} folds.',
  /** Commentary: several players give up the hand. {names} is a list of players. */
  'replay.fold': '{names} fold.',
  /** The result. {name} is a player, and {hand} is a poker hand such as "Royal flush". */
  'replay.wins': '{name} wins: {hand}.',
  /** The result, when the winner's cards were not shown. {name} is a player. */
  'replay.winsUnknown': '{name} wins with an unknown hand.',
  /** The result, when only one player is left. {name} is that player. */
  'replay.winsByFolds': '{name} wins, as everyone else has folded.',
  /** The result, when some cards are unknown. {name} is a player, and {hand} is a poker hand. */
  'replay.bestShown': '{name} has the best hand shown: {hand}.',
  /** The result of a tie. {names} is a list of players, and {hand} is a poker hand. */
  'replay.split': '{names} split the pot: {hand}.',
  /** Shown when the hand history stops before the hand's end. */
  'replay.unfinished': 'The record shows no more.',

  /** A player's expected share of the money in the middle. {percent} is a percentage. */
  'replay.share': '{percent} of the pot',
  /** A badge on a player who gave up the hand. Keep it short. */
  'replay.folded': 'Folded',
  /** A badge on a player who lost the hand. Keep it short. */
  'replay.beaten': 'Beaten',
  /** A badge on a player whose cards are unknown. Keep it short. */
  'replay.faceDown': 'Not shown',
  /** A footnote that explains the percentages. */
  'replay.shares': 'Percentages are shares of the pot among the hands shown.',
  /** A footnote about players who have no horse in the race. {names} is a list of players. */
  'replay.unseen': 'Not running, as their cards were never shown: {names}.',
  /** A footnote: the players agreed to deal the shared cards, the board, two times. */
  'replay.runTwice': 'The hand was run twice. This is the first board.',

  /** The heading of the list of bets in a replayed round. */
  'replay.bets': 'Bets',
  /** Shown in place of an empty list of bets. */
  'replay.noBets': 'No bets were placed.',
  /** One bet in the list. {amount} is money, {name} is "Hand 2" and {price} is decimal odds. */
  'replay.bet': '{amount} on {name} at {price}',
  /** Beside a bet that lost. Keep it short. */
  'replay.lost': 'Lost',

  /** The label of the button that goes back by one action, such as a bet or a fold. */
  'replay.previousAction': 'Previous action',
  /** The label of the button that goes forward by one action. */
  'replay.nextAction': 'Next action',
  /** The screen reader's label for the list of all actions so far. */
  'replay.actions': 'Actions so far',

  /** Commentary: the player {name} pays {amount} as an ante, a small forced bet. */
  'replay.told.ante': '{name} posts an ante of {amount}.',
  /** Commentary: the player {name} pays {amount} as a blind or a straddle. */
  'replay.told.blind': '{name} posts {amount}.',
  /** Commentary: the player {name} passes without betting. */
  'replay.told.check': '{name} checks.',
  /** Commentary: the player {name} adds {amount} to match the bet. */
  'replay.told.call': '{name} calls {amount}.',
  /** Commentary: the player {name} makes the first bet of a street, of {amount}. */
  'replay.told.bet': '{name} bets {amount}.',
  /** Commentary: the player {name} raises. {amount} is the whole bet after the raise. */
  'replay.told.raise': '{name} raises to {amount}.',
  /** Commentary: the player {name} gets back {amount}, the part of a bet that nobody matched. */
  'replay.told.return': '{name} takes back {amount} that was not called.',
  /** Commentary: the player {name} turns their cards over. {cards} is such as "A♠ K♥". */
  'replay.told.show': '{name} shows {cards}.',
  /** Commentary: the player {name} gives up at the showdown without showing the cards. */
  'replay.told.muck': '{name} mucks.',
  /** Follows a bet or a call that uses the player's last chips. */
  'replay.told.allIn': 'All in.',
  /** Commentary, at the end: the player {name} receives {amount} from the pot. */
  'replay.told.collects': '{name} collects {amount}.',

  /** A short label beside a player who has paid a blind of {amount}. */
  'replay.did.blind': 'Blind {amount}',
  /** A short label beside a player who has checked. */
  'replay.did.check': 'Check',
  /** A short label beside a player who has called. {amount} is their whole bet on this street. */
  'replay.did.call': 'Call {amount}',
  /** A short label beside a player who has bet {amount}. */
  'replay.did.bet': 'Bet {amount}',
  /** A short label beside a player who has raised. {amount} is their whole bet on this street. */
  'replay.did.raise': 'Raise {amount}',
  /** A short label beside a player with no chips left. {amount} is their bet, and may be empty. */
  'replay.did.allIn': 'All in {amount}',
  /** A short label beside a player who has given up at the showdown. */
  'replay.did.muck': 'Mucked',

  /** The label of all the money in the middle. */
  'replay.pot': 'Pot',
  /** {amount} is the part of the pot that every player can win. */
  'replay.mainPot': 'Main {amount}',
  /** {amount} is a part of the pot that an all-in player cannot win. */
  'replay.sidePot': 'Side {amount}',
  /** At the end. {amount} is what the site took from the pot. */
  'replay.rake': 'Rake {amount}',
  /** The screen reader's label for the money that a player has left. */
  'replay.stack': 'Stack',
  /** An amount in big blinds. {number} is such as 12.5. */
  'replay.bigBlinds': '{number} BB',
  /** Says that the player {name} decides next. */
  'replay.toAct': '{name} to act.',
  /** Says that the player {name} decides next, and must pay {amount} to stay in the hand. */
  'replay.toCall': '{name} to act: {amount} to call.',
  /** Marks the player whose history this is. Poker players use this word in most languages. */
  'replay.hero': 'Hero',
  /** The name of an anonymous player whose position is unknown. {number} counts from 1. */
  'replay.player': 'Player {number}',
  /** A position at the table. With `anonymous`, it is also the player's name. */
  'replay.seat.SB': 'Small blind',
  /** A position at the table. */
  'replay.seat.BB': 'Big blind',
  /** A position at the table: the last to act. */
  'replay.seat.BTN': 'Button',
  /** A position at the table: one seat before the button. */
  'replay.seat.CO': 'Cutoff',
  /** A position at the table: two seats before the button. */
  'replay.seat.HJ': 'Hijack',
  /** A position at the table: three seats before the button. */
  'replay.seat.LJ': 'Lojack',
  /** A note at the end of a hand that was run twice. {cards} is such as "A♠ K♥ 7♦ 2♣ 2♠". */
  'replay.secondBoard': 'Second board: {cards}.',
  /** A note under a hand whose amounts do not add up, or cannot all be read. */
  'replay.warning': 'This history has a mistake, so some amounts may be wrong or missing.',

  /** The screen reader's label for the list from which the reader chooses a hand of a session. */
  'replay.picker': 'Choose a hand',
  /** Above that list. {number} is the chosen hand, and {count} is how many the file has. */
  'replay.picker.chosen': 'Hand {number} of {count}',
  /** The screen reader's label for the menu that filters that list. */
  'replay.picker.filter': 'Hands to list',
  /** In that menu: no filter. */
  'replay.picker.all': 'All hands',
  /** In that menu: only the hands in which the file's owner saw the flop. */
  'replay.picker.played': 'Saw the flop',
  /** In that menu: only the hands that reached a showdown. */
  'replay.picker.showdowns': 'Showdowns',
  /** In that menu: all hands, sorted by the size of the pot. */
  'replay.picker.biggest': 'Biggest pots first',
  /** Marks a hand in that list that reached a showdown. */
  'replay.picker.showdown': 'Showdown',
  /** Marks a hand in that list that cannot be read, or is not Hold'em. */
  'replay.picker.unreadable': 'Cannot be shown',
  /** Shown in place of the list when no hand passes the filter. */
  'replay.picker.none': 'No such hands.',
};
