import type { GameLanguage } from '../../i18n/game-language.js';
import { fenceStageOf } from './geometry.js';
import type { Race } from './race.js';

/** The picture in words, as in "Race. Flop: ace of hearts, …. Hand 1: 62% chance. Hand 2: Out". */
export function summarise({ board, chances }: Race, words: GameLanguage): string {
  const stage = fenceStageOf(board.length);
  const standing = (chance: number): string =>
    chance && stage !== 'river'
      ? words.say('hand.chance', { percent: words.chance(Math.min(chance, 100)) })
      : words.say(chance ? 'status.winner' : 'status.dead');
  return [
    words.say('race.label'),
    ...(stage ? [`${words.say(`stage.${stage}`)}: ${words.cards(board)}`] : []),
    ...chances.map(
      (chance, lane) => `${words.say('hand.name', { number: lane + 1 })}: ${standing(chance)}`,
    ),
  ].join('. ');
}
