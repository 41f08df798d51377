export const MIN_HANDS = 2;
/** The most hands that the odds calculator and the views accept. It is a full poker table. */
export const MAX_HANDS = 10;
/** The most hands that the game deals, or accepts from a dealer. */
export const MAX_DEALT_HANDS = 6;
