// The two texts in a game's public status.

import type { GameSnapshot } from '../store/snapshot.js';
import { describeNotice, describeResult } from './commentary.js';
import type { GameLanguage } from './game-language.js';
import { promptOf } from './prompts.js';

type RunState = Pick<GameSnapshot, 'activity' | 'state'>;

/** Returns the label of the Run button. Outside a game, pass no state. */
export function runLabelOf(words: GameLanguage, game: RunState | undefined): string {
  const { activity, state } = game ?? {};
  if (activity === 'waiting' || activity === 'pausing') return words.say('run.waiting');
  if (activity === 'failed') return words.say('run.retry');
  if (!state || state.stage === 'idle') return words.say('run.deal');
  return words.say(state.stage === 'river' ? 'run.newRound' : 'run.run');
}

/** Returns the result, and then the notice or the prompt, as one line of text. */
export function messageOf(words: GameLanguage, game: GameSnapshot): string {
  const result = game.outcome && describeResult(words, game, game.outcome);
  const advice = game.notice ? describeNotice(words, game.notice) : promptOf(words, game)?.text;
  return [result?.winners, result?.money, advice].filter(Boolean).join(' ');
}
