import { html, type PropertyValues, type TemplateResult } from 'lit';
import { isInSimulatedDom } from '../../browser/simulated-dom.js';
import { provide } from '../../context/context.js';
import { gameContextKey } from '../../context/game-context.js';
import { warnOfIncompatibleTags } from '../../context/version-check.js';
import { FitText } from '../../controllers/fit-text.js';
import { IdleWork } from '../../controllers/idle-work.js';
import { publishSpeed } from '../../controllers/speed-variables.js';
import { liveRegion } from '../../element/live-region.js';
import type { HedgeError } from '../../errors/hedge-error.js';
import { holdEventsDuring } from '../../events/event-queue.js';
import type { GameState } from '../../game/table.js';
import { describeNotice } from '../../i18n/commentary.js';
import { cannotUse, describeChoices } from '../../input/text.js';
import { HAND_CATEGORIES, type HandCategory } from '../../poker/categories.js';
import { refusalAfterResult } from '../../store/notices.js';
import { ActionBar } from './action-bar.js';
import { AmbiguousAmountWarnings } from './ambiguous-amount-warnings.js';
import { ContentObserver, type OwnContent } from './content-observer.js';
import { defaultLayout } from './default-layout.js';
import { FloatingNotice } from './floating-notice.js';
import { GameAttributes } from './game-attributes.js';
import { gameStyles } from './game.styles.js';
import { IncrementalRender } from './incremental-render.js';
import { listenForKeys } from './keyboard.js';
import { StoreBinding } from './store-binding.js';
import { warmUp } from './warm-up.js';

/** Pressing Run keeps the game busy for this long, so that a double tap plays only one stage. */
const MIN_PRESS_MS = 500;

/**
 * An empty `<hedge-game>` renders a complete default layout. To make your own layout, put the other
 * tags inside it, at any depth. They then follow this game.
 *
 * @tag hedge-game
 * @summary The whole game. It takes bets, asks its dealer for each stage, and waits for its views.
 * @slot - Your own layout, which replaces the default one.
 * @slot top-bar - Your own top bar. It replaces the balance, the toolbar and the Settings button.
 * @slot controls - Your own control bar. It replaces the chips and the Run button.
 * @slot logo - Your logo, shown on the felt of the default layout.
 * @slot banner - Your advertising, shown on banners above the course.
 * @slot toolbar - Content beside the Settings button, such as a clock or a link to your cashier.
 * @slot help - Your own help, shown in the settings dialog after How to play.
 * @slot fallback - Content that shows until the game loads, and in browsers that cannot run it.
 * @fires {CustomEvent<StageStartDetail>} hedge-stage-start - A stage has started, and the views have its cards.
 * @fires {CustomEvent<GameState>} hedge-state-change - `state` changed.
 * @fires {CustomEvent<StageDetail>} hedge-stage-end - A stage has ended, and every view has finished its animation.
 * @fires {CustomEvent<BeforeBetDetail>} hedge-before-bet - A bet is about to be placed. Cancel the event to stop the bet.
 * @fires {CustomEvent<BeforeSideBetDetail>} hedge-before-side-bet - A side bet is about to be placed. Cancel the event to stop the bet.
 * @fires {CustomEvent<BetsPlacedDetail>} hedge-bets-placed - The dealer has taken a stage's bets, so they can no longer be refunded.
 * @fires {CustomEvent<RefusedDetail>} hedge-refused - A bet or a cash out was refused, or was accepted and then not placed.
 * @fires {CustomEvent<RoundEndDetail>} hedge-round-end - The river has ended, so the round is over.
 * @fires {CustomEvent<SoundDetail>} hedge-sound - It is time for a sound. The event fires even if sound is off. Cancel the event to play your own.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused, or the dealer failed.
 * @csspart frame - The default layout's outer box.
 * @csspart top-bar - The row with the balance, the toolbar and the Settings button.
 * @csspart controls - The tray with the chips and the Run button.
 * @csspart actions - The row with the bet slip, the side bets and cash out.
 * @csspart slip-button - The button that opens the bet slip.
 * @csspart side-bets-button - The button that opens the side bets.
 * @csspart sheet - The panel in which the bet slip or the side bets open.
 * @csspart sheet-close-button - The button that closes that panel.
 * @exportsparts hedge-bet-slip hedge-side-bets hedge-cash-out-button hedge-fence-track hedge-board hedge-table hedge-message hedge-balance hedge-chip-rack hedge-run-button hedge-settings
 * @cssproperty [--hedge-color-accent] - Buttons, switches and focus rings.
 * @cssproperty [--hedge-color-surface] - The background of the layout and the dialog.
 * @cssproperty [--hedge-color-text] - Text on the surface.
 * @cssproperty [--hedge-color-felt] - The table.
 * @cssproperty [--hedge-color-grass] - The grass on both sides of the course.
 * @cssproperty [--hedge-color-rail] - The table's edge, and the tray of chips.
 * @cssproperty [--hedge-color-trim] - The thin lines in the wood, the rim of Run, and the rings around a chosen chip and a backed hand.
 * @cssproperty [--hedge-color-hand] - The background of each hand. It is transparent by default, so a dark shade of the felt shows.
 * @cssproperty [--hedge-color-win] - Stakes and gains on a hand, the winner's outline, and the message of a win.
 * @cssproperty [--hedge-color-loss] - Amounts that the player would lose, or has lost.
 * @cssproperty [--hedge-color-chip-1] - The colour of the smallest chip.
 * @cssproperty [--hedge-color-chip-2] - The colour of the second chip.
 * @cssproperty [--hedge-color-chip-3] - The colour of the third chip.
 * @cssproperty [--hedge-color-chip-4] - The colour of the fourth chip.
 * @cssproperty [--hedge-color-chip-5] - The colour of the fifth chip.
 * @cssproperty [--hedge-color-price] - The plates that show the prices.
 * @cssproperty [--hedge-color-card-back] - The backs of the cards.
 * @cssproperty [--hedge-card-back-image] - An image over the backs of the cards.
 * @cssproperty [--hedge-color-sky] - The sky.
 * @cssproperty [--hedge-color-dirt] - The turf that the horses run on.
 * @cssproperty [--hedge-color-silk-1] - The colour of runner 1.
 * @cssproperty [--hedge-color-silk-2] - The colour of runner 2.
 * @cssproperty [--hedge-color-silk-3] - The colour of runner 3.
 * @cssproperty [--hedge-color-silk-4] - The colour of runner 4.
 * @cssproperty [--hedge-color-silk-5] - The colour of runner 5.
 * @cssproperty [--hedge-color-silk-6] - The colour of runner 6.
 * @cssproperty [--hedge-font] - The font of all text in the game. The default is a system sans-serif font. The value `0` gives the page's font.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 * @cssproperty --hedge-play-state - Read only. It is `running` or `paused`, for use in `animation-play-state`.
 * @cssproperty --hedge-time-scale - Read only. Multiply a duration by it to follow the player's speed.
 */
export class HedgeGame extends GameAttributes {
  static override styles = gameStyles;

  readonly #incrementalRender = new IncrementalRender(this);
  readonly #binding = new StoreBinding(this, () => this.#applyPendingAttributes());
  readonly #warmUp = new IdleWork(this, () =>
    warmUp(this.#binding.words, this.state.currency, !this.dealer && !this.dealerUrl),
  );
  readonly #actionBar = new ActionBar(this, this.#binding);
  readonly #floatingNotice = new FloatingNotice(this);
  readonly #content = new ContentObserver(this);
  readonly #amountWarnings = new AmbiguousAmountWarnings(this, () =>
    this.#binding.snapshot.hasTable ? this.state.currency : undefined,
  );
  #hasConfigured = false;

  constructor() {
    super();
    new FitText(this);
    provide(this, gameContextKey, this.#binding);
    warnOfIncompatibleTags(this);
    publishSpeed(this, () => this.speedContext);
    listenForKeys(this, this.#binding, () => this.speedContext.settings.keyboard);
  }

  /** The round, the bets and the balance, as the player has seen them so far. */
  get state(): GameState {
    return this.#binding.snapshot.state;
  }

  /**
   * Plays the next stage, as the Run button does, and resolves when it has ended. If a stage is
   * already playing, it only waits for that one.
   */
  run(): Promise<void> {
    return this.#binding.request('run');
  }

  /**
   * Does what a press of the Run button does. Call it from your own Run button. Unlike `run()`, it
   * plays only one stage for a double tap, and has no promise that a dealer's failure would reject.
   */
  pressRun(): void {
    this.#binding.request('press-run');
  }

  /**
   * Chooses the chip that pressing a hand bets. If the game offers no such chip, it fires
   * `hedge-error` and returns false.
   */
  chooseChip(chipMinor: number): boolean {
    if (this.#binding.request('choose-chip', { chipMinor })) return true;
    const chips = describeChoices(this.#binding.snapshot.chipsMinor);
    const { code, message } = cannotUse(chipMinor, `a chip in minor units, as a number: ${chips}`);
    this.report(code, `chooseChip: ${message}`);
    return false;
  }

  /**
   * Places a bet on a hand at its current price. If the bet is refused, it shows the player why and
   * returns false.
   */
  bet(hand: number, stakeMinor: number): boolean {
    return this.#binding.request('place-bet', { hand, stakeMinor });
  }

  /**
   * Places a side bet on the category of the winning hand, at its current price. If the bet is
   * refused, it shows the player why and returns false.
   */
  sideBet(category: HandCategory, stakeMinor: number): boolean {
    return this.#binding.request('place-bet', { category, stakeMinor });
  }

  /**
   * Refunds this stage's bets, accepts the offer in `state.cashOutMinor`, and plays the next stage
   * as `run()` does. If there is no offer, it shows the player why and plays nothing.
   */
  cashOut(): Promise<void> {
    return this.#binding.request('cash-out');
  }

  /** Refunds this stage's last bet or side bet. */
  undoBet(): void {
    this.#binding.request('undo-bet');
  }

  /**
   * Refunds this stage's bets on one hand, or its side bets on one category. If `hand` is neither a
   * number nor a category, it refunds all of this stage's bets.
   */
  cancelBets(hand?: unknown): void {
    const category = HAND_CATEGORIES.find((name) => name === hand);
    const selection = typeof hand === 'number' ? { hand } : category && { category };
    this.#binding.request('cancel-bets', selection);
  }

  /**
   * Loads the table from the dealer again, for example after a deposit. If a stage is playing, it
   * waits for that to end.
   */
  refresh(): Promise<void> {
    return this.#binding.request('refresh');
  }

  /**
   * Gives the player new play money, as the Refill button does. It does nothing unless the play
   * money has run out.
   */
  refill(): Promise<void> {
    return this.#binding.request('refill');
  }

  /**
   * Formats an amount in the game's currency and language, so `formatMoney(550)` may give `£5.50`.
   * The options are those of `Intl.NumberFormat`, such as `{ signDisplay: 'exceptZero' }`.
   */
  formatMoney(minor: number, options?: Intl.NumberFormatOptions): string {
    if (!Number.isFinite(minor)) throw cannotUse(minor, 'a number of minor units', 'bad-number');
    return this.#binding.words.money(minor, this.state.currency, options);
  }

  /** @internal */
  override check<Value>(attribute: string, given: unknown, read: () => Value): Value | undefined {
    const value = super.check(attribute, given, read);
    this.#amountWarnings.inspect(attribute, value === undefined ? null : given);
    return value;
  }

  /** @internal */
  override refuseAttribute(attribute: string, given: unknown, error: HedgeError): void {
    super.refuseAttribute(attribute, given, error);
    this.#amountWarnings.inspect(attribute, null);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do await super.getUpdateComplete();
    while (await this.#incrementalRender.nextPiece);
    return !this.isUpdatePending;
  }

  protected override update(changed: PropertyValues): void {
    if (this.state.busy) this.#warmUp.stop();
    // Delay events until the render has ended. Lit would not render a property that a listener set
    // in the middle of an update.
    holdEventsDuring(() => {
      this.#configureStore();
      super.update(changed);
    });
  }

  protected override render(): TemplateResult {
    const own = this.#content.read();
    this.#binding.setContainsOwnLayout(own.layout && this.fit === 'contain');
    const body = own.layout ? this.#renderOwnLayout() : this.#renderDefaultLayout(own);
    return html`${body}${liveRegion(this.#binding.snapshot.announcement)}`;
  }

  /** Makes an attribute that was set just before a request apply to that request. */
  #applyPendingAttributes(): void {
    if (!this.#hasConfigured) {
      // Properties that were set before the tag was defined only take effect in Lit's first update.
      this.performUpdate();
    } else if (this.isUpdatePending) {
      this.#configureStore();
      this.#amountWarnings.report();
      this.reportRefusedAttributes();
    }
  }

  #configureStore(): void {
    this.#hasConfigured = true;
    const { settings, motion } = this.speedContext;
    this.#binding.configure({
      ...this.readAttributeOptions(),
      fourHands: settings.fourHands,
      hasFourthSeat: this.#binding.layout.hasFourthSeat,
      minPressMs: motion === 'none' || isInSimulatedDom(this) ? 0 : MIN_PRESS_MS,
    });
  }

  #renderOwnLayout(): TemplateResult {
    const { words, snapshot, layout } = this.#binding;
    const notice = layout.hasMessageLine ? refusalAfterResult(snapshot) : snapshot.notice;
    const text = notice ? describeNotice(words, notice) : '';
    return html`${this.#floatingNotice.render(notice ?? undefined, text)}<slot></slot>`;
  }

  #renderDefaultLayout(own: OwnContent): TemplateResult {
    const { words, snapshot } = this.#binding;
    const view = this.ownerDocument.defaultView;
    // An iframe's height may follow its content, so it cannot be used as a limit.
    const limit = view?.top === view ? 'in-window' : 'in-frame';
    return defaultLayout({
      view: this.view,
      sizing: this.fit === 'contain' ? 'contain' : limit,
      label: words.say('game.label'),
      seats: snapshot.seats,
      own,
      actionBar: this.#actionBar,
      pieces: this.#incrementalRender.countPieces(snapshot.state.busy),
    });
  }
}
