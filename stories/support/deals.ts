/**
 * On the flop these are top pair, a flush draw and a straight draw. Each can win until the river.
 */
export const HANDS = 'AcKd QsJs 8h7c';
export const BOARDS = { hole: '', flop: 'Ks 9s 6d', turn: 'Ks 9s 6d 2h', river: 'Ks 9s 6d 2h Ts' };

export const TWO_HANDS = 'AcKd QsJs';
export const SIX_HANDS = `${HANDS} 5d5c AhTh 4s3s`;

/** The first two hands make the same straight. */
export const DEAD_HEAT = { hands: 'AcKd AhKs 8h8c', turn: 'Qd Js 3c 2h', river: 'Qd Js 3c 2h Td' };

/** The turn leaves the third hand with no chance. */
export const ELIMINATION = { flop: 'Ah 3s 9d', turn: 'Ah 3s 9d Kc' };

export const FIXED_DEAL = { 'fixed-hands': HANDS, 'fixed-board': BOARDS.river };

/** Rounds for the pieces outside a game. In the second, the player has hedged, and has won. */
export const AT_THE_FLOP = { hands: HANDS, board: BOARDS.flop, bets: '10 on AcKd' };
export const AT_THE_RIVER = {
  hands: HANDS,
  board: BOARDS.river,
  bets: '10 on AcKd, 2 on flush; flop: cash out; turn: 5 on QsJs',
};
