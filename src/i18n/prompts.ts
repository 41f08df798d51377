import { betRefusal, isPlayable, isPlayableOnSide } from '../game/bet-refusal.js';
import { heldBets } from '../game/bets.js';
import { totalStakeMinor } from '../game/price.js';
import { nextStage } from '../game/table.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { GameLanguage } from './game-language.js';

/** The line that tells the player what to do next. */
export interface Prompt {
  /** The current stage and the next one, such as "Flop · Turn next". */
  readonly stage?: string;
  readonly text: string;
}

/** Invites the player to bet, but only with a chip that some hand would accept. */
function describeBetting(words: GameLanguage, game: GameSnapshot): string {
  const { table, chipMinor, chipsMinor } = game;
  const running = game.netIfWinsMinor
    .map((netMinor, hand) => ({ netMinor, hand }))
    .filter(({ hand }) => table.hands[hand]!.status !== 'dead');
  // The profit is certain only if it would also pay for every side bet.
  const sideStakeMinor = totalStakeMinor(table.sideBets ?? []);
  if (running.length && running.every(({ netMinor }) => netMinor > sideStakeMinor)) {
    return words.say('prompt.locked');
  }
  if (isPlayable(table, chipMinor)) {
    // Suggest a hedge only if the chosen chip is small enough. Its profit must not be more than the
    // loss on this hand, and another hand must still gain after the chip is paid for.
    const isSmallEnough = (netMinor: number, hand: number): boolean =>
      chipMinor * (table.hands[hand]!.price - 1) <= -netMinor &&
      running.some((other) => other.netMinor > chipMinor);
    const canHedge =
      heldBets(table).length > 0 &&
      running.some(
        ({ netMinor, hand }) =>
          isSmallEnough(netMinor, hand) && !betRefusal(table, hand, chipMinor),
      );
    return words.say(canHedge ? 'prompt.hedge' : 'prompt.bet', {
      amount: words.money(chipMinor, table.currency),
    });
  }
  if (chipsMinor.some((chip) => isPlayable(table, chip))) return words.say('prompt.otherChip');
  if (chipsMinor.some((chip) => isPlayableOnSide(table, chip))) return words.say('prompt.onlySide');
  return words.say(table.hands.some(({ price }) => price) ? 'prompt.noMore' : 'prompt.closed');
}

/** Chooses the prompt. There is none while a stage is playing or the result is shown. */
export function promptOf(words: GameLanguage, game: GameSnapshot): Prompt | undefined {
  const { activity, hasTable, state } = game;
  const { stage } = state;
  if (activity === 'waiting') return { text: words.say('prompt.waiting') };
  if (activity === 'pausing') return { text: words.say('prompt.pause') };
  if (state.busy || (!hasTable && stage !== 'idle')) return undefined;
  if (game.canRefill) return { text: words.say('prompt.broke') };
  if (stage === 'river') return undefined;
  if (game.blockedBy === 'disabled') return { text: words.say('refusal.disabled') };
  if (stage === 'idle') return { text: words.say('prompt.idle') };
  const next = nextStage(stage) as 'flop' | 'turn' | 'river';
  return {
    stage: words.say('prompt.stage', {
      stage: words.say(stage === 'hole' ? 'stage.holeCards' : `stage.${stage}`),
      next: words.say(`stage.${next}`),
    }),
    text: describeBetting(words, game),
  };
}
