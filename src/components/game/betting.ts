import type { LocalDealer } from '../../game/dealers/create-dealer.js';
import { defaultChipsMinor } from '../../game/money.js';
import { EMPTY_TABLE } from '../../game/ledger.js';
import type { Round } from '../../game/round.js';
import { emit } from '../../element/events.js';
import type { BettingLink } from '../../controllers/game-context.js';
import { chipsInMinor, offeredChips, openingChip, usableChips } from './chips.js';
import type { HedgeGame } from './game.js';
import type { Play } from './play.js';

/** The player's chips, and what happens when one is placed or taken back. */
export class Betting implements BettingLink {
  chipsMinor: readonly number[] = [];

  readonly #game: HedgeGame;
  readonly #play: Play;
  readonly #round: Round;
  #chosenChip = 0;
  #chipsRead = '';
  #hostChips: readonly number[] = [];

  constructor(game: HedgeGame, play: Play) {
    this.#game = game;
    this.#play = play;
    this.#round = play.round;
  }

  get chipMinor(): number {
    const isOffered = this.chipsMinor.includes(this.#chosenChip);
    return isOffered ? this.#chosenChip : openingChip(this.chipsMinor, this.#round.ledger.table);
  }

  get canUndo(): boolean {
    return this.#isOpen && this.#round.ledger.pending.length > 0;
  }

  get canRefill(): boolean {
    const { dealer, ledger } = this.#round;
    const isPlayMoney = !this.#play.dealers.isExternal && !!dealer && 'refill' in dealer;
    return isPlayMoney && this.#isOpen && ledger.isShortOf(this.#leastStakeMinor);
  }

  /** Chips are counted in the table's currency, which a host's dealer may be the one to name. */
  readChips(): void {
    const { chips } = this.#game;
    const { table } = this.#round.ledger;
    const hasTable = table !== EMPTY_TABLE;
    const key = JSON.stringify([chips, table.currency, hasTable]);
    if (key !== this.#chipsRead) {
      this.#chipsRead = key;
      const read = (): number[] => chipsInMinor(chips, table.currency);
      const given = chips && hasTable ? this.#game.check('chips', chips, read) : undefined;
      this.#hostChips = given ?? defaultChipsMinor(table.currency);
    }
    this.chipsMinor = hasTable ? offeredChips(this.#hostChips, table) : this.#hostChips;
  }

  chooseChip(chipMinor: number): void {
    this.#chosenChip = chipMinor;
    this.#play.messages.clear();
  }

  back(hand: number): void {
    this.bet(hand, this.chipMinor);
  }

  bet(hand: number, stakeMinor: number): boolean {
    if (this.#refuses(hand, stakeMinor)) return false;
    const { words, state, currency } = this.#play;
    const price = state.hands[hand]?.price ?? 0;
    if (!emit(this.#game, 'hedge-before-bet', { hand, stakeMinor, price })) return false;
    // A listener may have run the stage, or placed a bet of its own.
    if (this.#refuses(hand, stakeMinor)) return false;
    this.#round.bet(hand, stakeMinor);
    const amount = words.money(stakeMinor, currency);
    this.#confirm(words.say('said.bet', { amount, number: hand + 1, price: words.price(price) }));
    return true;
  }

  takeBack(count: number): void {
    if (this.canUndo) this.#confirm(this.describeRefund(this.#round.takeBack(count)));
  }

  describeRefund(stakeMinor: number): string {
    const { words, currency } = this.#play;
    return words.say('said.undone', { amount: words.money(stakeMinor, currency) });
  }

  refill(): void {
    if (!this.canRefill) return;
    (this.#round.dealer as LocalDealer).refill(this.#leastStakeMinor);
    this.#play.messages.clear();
    void this.#round.refresh();
  }

  get #isOpen(): boolean {
    return !this.#game.disabled && !this.#round.hold;
  }

  /** Money has run out when it no longer covers a chip that the table takes. */
  get #leastStakeMinor(): number {
    return usableChips(this.chipsMinor, this.#round.ledger.table)[0] ?? 0;
  }

  #confirm(text: string): void {
    this.#play.messages.clear();
    this.#play.messages.announce(text);
    this.#play.sound('chip');
  }

  /** Tells the player why, if it does. */
  #refuses(hand: number, stakeMinor: number): boolean {
    const { hold, ledger } = this.#round;
    const refusal = this.#game.disabled ? 'disabled' : (hold ?? ledger.refusal(hand, stakeMinor));
    if (!refusal) return false;
    const { words, messages, currency } = this.#play;
    const limit = refusal === 'below-min' ? ledger.table.minBetMinor : ledger.table.maxBetMinor;
    const isEarly = refusal === 'closed' && ledger.table.stage === 'idle';
    const key = isEarly ? 'prompt.idle' : (`refusal.${refusal}` as const);
    messages.warn(() => words.say(key, { amount: words.money(limit, currency) }));
    return true;
  }
}
