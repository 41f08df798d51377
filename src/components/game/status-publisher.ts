import type { ReactiveController, ReactiveElement } from 'lit';
import { provide } from '../../context/context.js';
import { statusContextKey, type GameStatus, type StatusSource } from '../../context/game-status.js';
import { isSameFields } from '../../data/same-json.js';
import { queueEvent } from '../../events/event-queue.js';
import { isPlayable, isPlayableOnSide } from '../../game/bet-refusal.js';
import { roundStakeMinor } from '../../game/round-money.js';
import { BETTING_STAGES, type Table } from '../../game/table.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { messageOf, runLabelOf } from '../../i18n/status-text.js';
import { waitsForPlayer } from '../../store/activity.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { Listeners } from '../../subscriptions/listeners.js';

/** When no hand is open for bets, only the limits and the balance decide if a chip is available. */
const isAvailable = (table: Table, chipMinor: number): boolean =>
  table.hands.some(({ price }) => price)
    ? isPlayable(table, chipMinor) || isPlayableOnSide(table, chipMinor)
    : chipMinor >= table.minBetMinor &&
      chipMinor <= Math.min(table.maxBetMinor, table.balanceMinor);

function resultOf({ state, outcome }: GameSnapshot): GameStatus['result'] {
  if (!outcome) return null;
  const { winners, stakeMinor, winMinor } = outcome;
  return Object.freeze({ roundId: state.roundId, winners, stakeMinor, winMinor });
}

/** Chooses the public facts from the store's snapshot, which is private and may change. */
function statusOf(game: Element, snapshot: GameSnapshot, words: GameLanguage): GameStatus {
  const { state, table, activity, hasTable, chipsMinor } = snapshot;
  const available = chipsMinor.filter((chip) => !hasTable || isAvailable(table, chip));
  return Object.freeze({
    game: game as GameStatus['game'],
    state,
    activity,
    isLoaded: hasTable,
    chipsMinor,
    chipMinor: snapshot.chipMinor,
    availableChipsMinor: Object.freeze(available),
    minBetMinor: table.minBetMinor,
    maxBetMinor: table.maxBetMinor,
    stakeMinor: roundStakeMinor(state),
    netMinor: snapshot.netMinor,
    canRun: waitsForPlayer(activity) && snapshot.blockedBy !== 'disabled',
    canBet: !snapshot.blockedBy && BETTING_STAGES.includes(state.stage),
    canCashOut: snapshot.canCashOut,
    canUndo: snapshot.refundable.length > 0,
    canRefill: snapshot.canRefill,
    nextDealAt: snapshot.nextDealAt,
    result: resultOf(snapshot),
    pastRounds: snapshot.pastRounds,
    runLabel: runLabelOf(words, activity, state.stage),
    message: messageOf(words, snapshot),
  });
}

/** Provides a game's public status, to `watchGame` and to our own controls. */
export class StatusPublisher implements StatusSource, ReactiveController {
  readonly changes = new Listeners();

  readonly #game: ReactiveElement;
  readonly #words: GameLanguage;
  readonly #getSnapshot: () => GameSnapshot;
  #last: { readonly status: GameStatus; readonly lang: string } | undefined;
  #isStale = true;

  constructor(game: ReactiveElement, words: GameLanguage, getSnapshot: () => GameSnapshot) {
    this.#game = game;
    this.#words = words;
    this.#getSnapshot = getSnapshot;
    provide(game, statusContextKey, this);
    game.addController(this);
  }

  /** The status is calculated only when something reads it. */
  get status(): GameStatus {
    if (this.#last && !this.#isStale) return this.#last.status;
    this.#isStale = false;
    const status = statusOf(this.#game, this.#getSnapshot(), this.#words);
    // A new language changes what `formatMoney` returns, even if every text here stays the same.
    const { lang } = this.#words;
    if (this.#last?.lang !== lang || !isSameFields(this.#last.status, status)) {
      this.#last = { status, lang };
    }
    return this.#last.status;
  }

  /**
   * Tells the watchers that the status may have changed. If an event is being delivered, they are
   * told after it.
   */
  publish(): void {
    this.#isStale = true;
    queueEvent(() => this.changes.notify());
  }

  /** The game also updates when its language or its translated texts change. */
  hostUpdated(): void {
    this.publish();
  }
}
