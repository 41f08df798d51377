import type { GameLanguage } from '../i18n/game-language.js';
import { fenceStageOf } from './geometry.js';
import type { Race, Runner } from './race.js';

/** What is needed to name the runners, in the picture and in words. */
export interface RunnerWords {
  readonly words: GameLanguage;
  /** The name of each lane. A runner whose name is missing or empty goes by its number. */
  readonly names?: readonly string[];
  /** The lanes that the player has a bet on. */
  readonly backed?: readonly number[];
}

/** Describes the race for screen readers, as in "Race. Flop: ace of hearts, …. Hand 1: 62% chance. Hand 2: Out". */
export function summarise(
  { hands, board, runners }: Race,
  { words, names, backed }: RunnerWords,
): string {
  const stage = fenceStageOf(board.length);
  const standing = ({ state, chance }: Runner): string => {
    if (state !== 'running') return words.say(state === 'winner' ? 'status.winner' : 'status.dead');
    if (chance === null) return '';
    return words.say('hand.chance', { percent: words.chance(Math.min(chance, 100)) });
  };
  const describe = (runner: Runner, lane: number): string => {
    const name = words.runner(lane, names?.[lane]);
    const facts = [standing(runner), backed?.includes(lane) && words.say('race.backed')];
    return [name, facts.filter(Boolean).join(', ')].filter(Boolean).join(': ');
  };
  return [
    words.say('race.label'),
    ...(stage ? [`${words.say(`stage.${stage}`)}: ${words.cards(board)}`] : []),
    ...(hands.length ? runners.map(describe) : []),
  ].join('. ');
}
