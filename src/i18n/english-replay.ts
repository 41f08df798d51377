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
};
