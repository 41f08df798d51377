import { html, type TemplateResult } from 'lit';
import { provide } from '../../context/context.js';
import { gameContextKey } from '../../context/game-context.js';
import { hasMessageLine, hasSeatForFourth } from '../../controllers/game-pieces.js';
import { IdleWork } from '../../controllers/idle-work.js';
import { publishSpeed } from '../../controllers/speed-variables.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { liveRegion } from '../../element/live-region.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../../game/money.js';
import { DEFAULT_RTP } from '../../game/price.js';
import type { Dealer, GameState } from '../../game/table.js';
import { describeNotice } from '../../i18n/commentary.js';
import { parseNames } from '../../input/names.js';
import { parseAmount, parseDuration, parseHandCount, parseRtp } from '../../input/numbers.js';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import type { CardList } from '../../poker/cards.js';
import { parseSettingIds } from '../../settings/settings.js';
import { parseChips } from '../../store/chips.js';
import { baseStyles } from '../../theme/tokens.js';
import { feltStyles } from '../table/art/felt.styles.js';
import { ContentWatch } from './content-watch.js';
import { DealerAttributes, parseDealer } from './dealer-attributes.js';
import { defaultLayout } from './default-layout.js';
import { DoubtfulAmounts } from './doubtful-amounts.js';
import { FirstDrawing } from './first-drawing.js';
import { FloatingNotice } from './floating-notice.js';
import { gameBoxStyles, gameLayoutStyles } from './game.styles.js';
import { listenForKeys } from './keyboard.js';
import { StoreBinding } from './store-binding.js';
import { warmUp } from './warm-up.js';

const parseUrl = (value: unknown): string => parseText(value instanceof URL ? value.href : value);

function checkDuration(value: unknown): string {
  parseDuration(value);
  return parseText(value);
}

/**
 * With no content it draws a complete layout. With content, the views inside it, at any depth,
 * follow the game.
 *
 * @tag hedge-game
 * @summary Owns the round: asks its dealer for each stage, takes bets and waits for its views.
 * @slot - A layout of the host's own, in place of the default one.
 * @slot logo - On the felt of the default layout.
 * @slot banner - On the hoardings of its course.
 * @slot toolbar - Beside Settings: a clock, or a cashier's button.
 * @slot help - In the dialog, after How to play.
 * @slot fallback - Never drawn, so it shows only until the game does, or where it cannot run.
 * @fires {CustomEvent<StageStartDetail>} hedge-stage-start - The views have been given a stage's cards.
 * @fires {CustomEvent<GameState>} hedge-state-change - `state` changed.
 * @fires {CustomEvent<StageDetail>} hedge-stage-end - Every view has settled.
 * @fires {CustomEvent<BeforeBetDetail>} hedge-before-bet - A bet is about to be placed. Cancelable.
 * @fires {CustomEvent<RefusedDetail>} hedge-refused - A bet was refused, or was accepted and then not placed.
 * @fires {CustomEvent<RoundEndDetail>} hedge-round-end - The river has ended.
 * @fires {CustomEvent<SoundDetail>} hedge-sound - A cue, muted or not. Cancel it to play your own.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused, or the dealer failed.
 * @csspart frame - The default layout's outer box.
 * @csspart top-bar - Its row of figures, toolbar and Settings.
 * @csspart controls - Its tray of chips and Run.
 * @exportsparts hedge-fence-track hedge-board hedge-table hedge-message hedge-balance hedge-chip-rack hedge-run-button hedge-settings
 * @cssproperty [--hedge-color-accent] - Buttons, switches and focus rings.
 * @cssproperty [--hedge-color-surface] - The background of the layout and the dialog.
 * @cssproperty [--hedge-color-text] - Text on the surface.
 * @cssproperty [--hedge-color-felt] - The table.
 * @cssproperty [--hedge-color-grass] - The course.
 * @cssproperty [--hedge-color-rail] - The table's edge, and the tray of chips.
 * @cssproperty [--hedge-color-price] - The plates that show the prices.
 * @cssproperty [--hedge-color-card-back] - The backs of the cards.
 * @cssproperty [--hedge-card-back-image] - An image over the backs of the cards.
 * @cssproperty [--hedge-color-sky] - The sky.
 * @cssproperty [--hedge-color-dirt] - The ground that the horses run on.
 * @cssproperty [--hedge-color-silk-1] - The colour of runner 1.
 * @cssproperty [--hedge-color-silk-2] - The colour of runner 2.
 * @cssproperty [--hedge-color-silk-3] - The colour of runner 3.
 * @cssproperty [--hedge-color-silk-4] - The colour of runner 4.
 * @cssproperty [--hedge-color-silk-5] - The colour of runner 5.
 * @cssproperty [--hedge-color-silk-6] - The colour of runner 6.
 * @cssproperty [--hedge-font] - The font, if not that of the page.
 * @cssproperty [--hedge-radius=12px] - The corners.
 * @cssproperty --hedge-play-state - Read only: `running` or `paused`, for `animation-play-state`.
 * @cssproperty --hedge-time-scale - Read only: real duration over authored duration.
 */
export class HedgeGame extends HedgeElement {
  static override styles = [baseStyles, feltStyles, gameBoxStyles, gameLayoutStyles];

  /** The two values whose absence matters, though their properties give a default. */
  readonly #given: { handCount: number | null; rtp: number | null } = {
    handCount: null,
    rtp: null,
  };

  /** The default layout: `race` is track and table, `table` is board and table. */
  @parsedProperty({ parse: oneOf('race', 'table') }) view: 'race' | 'table' = 'race';

  /** `contain` fills the box that the host's CSS gives it, or else the window's height. */
  @parsedProperty({ parse: oneOf('contain'), reflect: true })
  fit: 'contain' | null = null;

  /** Settings to leave out of the dialog, as for `hedge-settings`. */
  @parsedProperty({ parse: parseSettingIds })
  hideSettings: string | readonly string[] | null = null;

  /** Makes the local dealer's deals repeatable, in every release. */
  @parsedProperty({ parse: parseText }) seed: string | number | null = null;

  /** The hands of every round, as in `AcKd QsJs`. */
  @parsedProperty() fixedHands: CardList | null = null;

  /** The first three, four or all five community cards of every round. */
  @parsedProperty() fixedBoard: CardList | null = null;

  /** A dealer of the host's own. `external` waits for one, and deals nothing until told `local`. */
  @parsedProperty({ parse: parseDealer, ifRefused: 'external' })
  dealer: Dealer | 'local' | 'external' | null = null;

  /** The URL of a dealer on a server. With it, even empty, the game never deals by itself. */
  @parsedProperty({ parse: parseUrl, ifRefused: '' })
  dealerUrl: string | null = null;

  /** The runners' names, parted by commas or as an array. */
  @parsedProperty({ parse: parseNames })
  names: string | readonly string[] | null = null;

  /** The local dealer's currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** The play money to start with: 100 unless set, or 10,000 in a currency with no decimals. */
  @parsedProperty({ parse: parseAmount })
  startingBalance: number | null = null;

  /** Up to eight chip values: `0.10 0.50 1 5 25` unless set, or a hundred times those. */
  @parsedProperty({ parse: parseChips }) chips: string | readonly number[] | null = null;

  /** The least stake on one hand at one stage: 0.10 unless set, or a hundred times that. */
  @parsedProperty({ parse: parseAmount }) minBet: number | null = null;

  /** The most staked on one hand at one stage: 100 unless set, or a hundred times that. */
  @parsedProperty({ parse: parseAmount }) maxBet: number | null = null;

  /** The least real time from one deal to the next, as in `5s`. No setting shortens it. */
  @parsedProperty({ parse: checkDuration })
  minRoundDuration: string | null = null;

  /** A name under which the local balance, round and bets outlive a reload of the tab. */
  @parsedProperty({ parse: (value) => parseText(value) || 'default' })
  persist: string | null = null;

  /** Refuses runs and bets. */
  @parsedProperty({ parse: parseFlag, reflect: true }) disabled: boolean = false;

  readonly #firstDrawing = new FirstDrawing(this);
  readonly #binding = new StoreBinding(this, () => {
    this.#firstDrawing.finish();
    this.performUpdate();
  });
  readonly #warmUp = new IdleWork(this, () =>
    warmUp(this.#binding.words, !this.dealer && !this.dealerUrl),
  );
  readonly #dealerAttributes = new DealerAttributes();
  readonly #floatingNotice = new FloatingNotice(this);
  readonly #content = new ContentWatch(this);
  readonly #doubtfulAmounts = new DoubtfulAmounts(this, () =>
    this.#binding.snapshot.hasTable ? this.state.currency : undefined,
  );

  constructor() {
    super();
    provide(this, gameContextKey, this.#binding);
    publishSpeed(this, () => this.speedContext);
    listenForKeys(this, this.#binding, () => this.speedContext.settings.keyboard);
  }

  /** Two to six hands, from the next round. Unless set it is 3, and the player may choose four. */
  @parsedProperty({ parse: parseHandCount })
  get handCount(): number {
    return this.#given.handCount ?? 3;
  }
  set handCount(value: number) {
    this.#given.handCount = value ?? null;
  }

  /** The return to player, as `0.97` or `97%`. With a host's dealer it is only shown, if set. */
  @parsedProperty({ parse: parseRtp })
  get rtp(): number {
    return this.#given.rtp ?? DEFAULT_RTP;
  }
  set rtp(value: number) {
    this.#given.rtp = value ?? null;
  }

  /** What the player has been shown. */
  get state(): GameState {
    return this.#binding.snapshot.state;
  }

  /** Does what the Run button does, and resolves when the stage has ended. While busy it only waits. */
  run(): Promise<void> {
    return this.#binding.store.run();
  }

  /** Backs a hand at its present price. If it cannot, it tells the player why and returns false. */
  bet(hand: number, stakeMinor: number): boolean {
    return this.#binding.bet(hand, stakeMinor);
  }

  /** Refunds this stage's last bet. */
  undoBet(): void {
    this.#binding.store.undoBet();
  }

  /** Refunds this stage's bets on one hand. Given anything but a number, it refunds them all. */
  cancelBets(hand?: unknown): void {
    this.#binding.store.cancelBets(typeof hand === 'number' ? hand : undefined);
  }

  /** Loads the table from the dealer again, as after a deposit. It waits for any stage to end. */
  refresh(): Promise<void> {
    return this.#binding.store.refresh();
  }

  /** @internal */
  override check<Value>(attribute: string, given: unknown, read: () => Value): Value | undefined {
    const value = super.check(attribute, given, read);
    this.#doubtfulAmounts.note(attribute, value === undefined ? null : given);
    return value;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do await super.getUpdateComplete();
    while (await this.#firstDrawing.next);
    return !this.isUpdatePending;
  }

  protected override willUpdate(): void {
    if (this.state.busy) this.#warmUp.stop();
    const { currency, startingBalance, minBet, maxBet, seed, fixedHands, fixedBoard } = this;
    const { rtp, handCount } = this.#given;
    this.#binding.hiddenSettings = (this.hideSettings ?? []) as readonly string[];
    this.#binding.configure({
      ...this.#dealerAttributes.read(this.dealer, this.getAttribute('dealer'), this.dealerUrl),
      local: { currency, startingBalance, minBet, maxBet, rtp, seed, fixedHands, fixedBoard },
      persist: this.persist,
      chips: this.chips as readonly number[] | null,
      handCount,
      fourHands: this.speedContext.settings.fourHands && hasSeatForFourth(this.#binding),
      minRoundMs: parseDuration(this.minRoundDuration ?? 0),
      names: (this.names ?? []) as readonly string[],
      disabled: this.disabled,
    });
  }

  protected override render(): TemplateResult {
    const body = this.#content.hasContent ? this.#renderOwnLayout() : this.#renderDefaultLayout();
    return html`${body}${liveRegion(this.#binding.announcement)}`;
  }

  #renderOwnLayout(): TemplateResult {
    const { words, snapshot } = this.#binding;
    const notice = hasMessageLine(this.#binding) ? null : snapshot.notice;
    const text = notice ? describeNotice(words, notice) : '';
    return html`${this.#floatingNotice.render(notice ?? undefined, text)}<slot></slot>`;
  }

  #renderDefaultLayout(): TemplateResult {
    const { words, snapshot } = this.#binding;
    const view = this.ownerDocument.defaultView;
    // A frame's height may follow its content, so it is no limit.
    const limit = view?.top === view ? 'in-window' : 'in-frame';
    return defaultLayout({
      view: this.view,
      sizing: this.fit === 'contain' ? 'contain' : limit,
      label: words.say('game.label'),
      seats: snapshot.seats,
      pieces: this.#firstDrawing.take(),
    });
  }
}
