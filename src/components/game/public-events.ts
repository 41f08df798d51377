import type { HedgeElement } from '../../element/hedge-element.js';
import { emit } from '../../events/events.js';
import { isSideBet } from '../../game/bets.js';
import { outcomeOf } from '../../game/outcome.js';
import type { AnyBet, Table } from '../../game/table.js';
import { describeRefusal } from '../../i18n/commentary.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { SoundCue } from '../../sound/cues.js';
import { Speaker } from '../../sound/speaker.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import type { StoreEvent } from '../../store/store-events.js';

/** Turns the store's events into DOM events on the game, and into sounds. */
export class PublicEvents {
  readonly #game: HedgeElement;
  readonly #words: GameLanguage;
  readonly #speaker: Speaker;

  constructor(game: HedgeElement, words: GameLanguage) {
    this.#game = game;
    this.#words = words;
    this.#speaker = new Speaker(game, () => ({
      isOn: game.speedContext.settings.sound,
      isPaused: game.speedContext.paused,
    }));
  }

  fire(event: StoreEvent, snapshot: GameSnapshot): void {
    switch (event.type) {
      case 'state-changed':
        emit(this.#game, 'hedge-state-change', event.state);
        break;
      case 'bet-placed':
      case 'bets-returned':
      case 'cashed-out':
        this.playSound('chip');
        break;
      case 'bets-taken':
        emit(this.#game, 'hedge-bets-placed', event.taken);
        break;
      case 'revealed':
        if (snapshot.outcome?.isProfit) this.playSound('win');
        break;
      case 'refused': {
        const message = describeRefusal(this.#words, event.refusal);
        emit(this.#game, 'hedge-refused', { reason: event.refusal.reason, message });
        break;
      }
      case 'stage-ended':
        this.#fireStageEnd(event.table);
        break;
      case 'failed':
        this.#game.report(event.error.code, event.error.message);
        break;
    }
  }

  /** Lets the page cancel a bet that is about to be placed. Returns false if it did. */
  approveBet(bet: AnyBet): boolean {
    const { stakeMinor, price } = bet;
    return isSideBet(bet)
      ? emit(this.#game, 'hedge-before-side-bet', { category: bet.category, stakeMinor, price })
      : emit(this.#game, 'hedge-before-bet', { hand: bet.hand, stakeMinor, price });
  }

  /** Fires `hedge-sound`. It then plays the sound, unless the cue was skipped or cancelled. */
  playSound(cue: SoundCue, skipped = false): void {
    const isAllowed = emit(this.#game, 'hedge-sound', { cue });
    if (isAllowed && !skipped) this.#speaker.play(cue);
  }

  stopLastingSounds(): void {
    this.#speaker.stopLastingSounds();
  }

  #fireStageEnd(table: Table): void {
    emit(this.#game, 'hedge-stage-end', { stage: table.stage });
    const outcome = outcomeOf(table);
    if (!outcome) return;
    const { winners, stakeMinor, winMinor } = outcome;
    emit(this.#game, 'hedge-round-end', { roundId: table.roundId, winners, stakeMinor, winMinor });
  }
}
