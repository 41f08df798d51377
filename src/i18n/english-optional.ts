/** Keys that a translation may leave out. New ones go here, so that an older translation compiles. */
export const optionalWords = {
  'refusal.above-max-win': 'One hand can pay {amount} at most in a round.',
  'refusal.moved-on': 'The table has moved on.',
  'refusal.missing': 'Your {amount} bet is not on it.',
  'refusal.newTable': 'This is a new table. Earlier bets are not on it.',
  'race.start': 'Start',
  'race.backed': 'your bet',
  'race.photo': 'Photo finish',
  'said.refilled': 'Refilled. Your balance is {amount}.',
};
