// The two texts in a game's public status.

import type { Stage } from '../game/table.js';
import type { Activity } from '../store/activity.js';
import type { GameSnapshot } from '../store/snapshot.js';
import { describeNotice, describeResult } from './commentary.js';
import type { GameLanguage } from './game-language.js';
import { promptOf } from './prompts.js';

export function runLabelOf(words: GameLanguage, activity: Activity, stage: Stage): string {
  if (activity === 'waiting' || activity === 'pausing') return words.say('run.waiting');
  if (activity === 'failed') return words.say('run.retry');
  if (stage === 'idle') return words.say('run.deal');
  return words.say(stage === 'river' ? 'run.newRound' : 'run.run');
}

/** Returns the result, and then the notice or the prompt, as one line of text. */
export function messageOf(words: GameLanguage, game: GameSnapshot): string {
  const result = game.outcome && describeResult(words, game, game.outcome);
  const advice = game.notice ? describeNotice(words, game.notice) : promptOf(words, game)?.text;
  return [result?.winners, result?.money, result?.cashOut, advice].filter(Boolean).join(' ');
}
