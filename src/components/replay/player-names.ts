import { positionsOf } from '../../history/positions.js';
import { runnersOf } from './hand-outline.js';
import type { ReplayLanguage } from './replay-language.js';
import type { ReplayedHand } from './replayed-hand.js';

/** How the author wants the players to be named. */
export interface Naming {
  readonly names: readonly string[];
  readonly anonymous: boolean;
}

/** The other positions are known everywhere by their abbreviations, such as UTG+1. */
const SPELLED_OUT = ['SB', 'BB', 'BTN', 'CO', 'HJ', 'LJ'] as const;

export function positionName(position: string, words: ReplayLanguage): string {
  const key = SPELLED_OUT.find((each) => each === position);
  return key ? words.say(`replay.seat.${key}`) : position;
}

/**
 * Returns each player's name. It is empty for a player who is known only by their horse's number.
 * If the author gives exactly one name for each horse, the names go to the horses. Any other list
 * follows the order of the record's players.
 */
export function namesOf(
  hand: ReplayedHand,
  { names, anonymous }: Naming,
  words: ReplayLanguage,
): string[] {
  const runners = runnersOf(hand);
  const positions = positionsOf(hand);
  const isByLane = names.length === runners.length && !names.includes('');
  return hand.players.map(({ name }, player) => {
    const given = names[isByLane ? runners.indexOf(player) : player];
    const known = given || (anonymous ? '' : name) || positionName(positions[player]!, words);
    // If some players have no horse, "Hand 2" could mean lane 2 or player 2.
    const needsNumber = runners.length < hand.players.length;
    return known || (needsNumber ? words.say('replay.player', { number: player + 1 }) : '');
  });
}
