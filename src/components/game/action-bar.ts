import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { describeNotice } from '../../i18n/commentary.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { refusalAfterResult } from '../../store/notices.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { CANCEL_ICON, icon, SIDE_BETS_ICON, SLIP_ICON } from '../../templates/icons.js';
import { EVERY_PART } from '../../templates/part-names.js';

type Sheet = 'slip' | 'side-bets';

/** What the bar reads from its game. */
interface Game {
  readonly words: GameLanguage;
  readonly snapshot: GameSnapshot;
}

/**
 * The default layout's row with the bet slip, the side bets and cash out. The slip and the side
 * bets open in a panel, called a sheet. It covers the hands, but not the chips or the Run button. A
 * closed sheet is not rendered.
 */
export class ActionBar implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #game: Game;
  #sheet: Sheet | undefined;
  #wasBusy = false;
  #focusesSheet = false;

  constructor(host: ReactiveElement, game: Game) {
    this.#host = host;
    this.#game = game;
    host.addController(this);
    host.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.#find('.sheet')) return;
      // Without this, Escape would also close the page's own modal around the game.
      event.preventDefault();
      event.stopPropagation();
      this.#close();
    });
  }

  /** Whether a sheet covers the hands. */
  get isOpen(): boolean {
    return !!this.#sheet;
  }

  /** A sheet closes when a stage starts, so that the player sees the cards and the race. */
  hostUpdate(): void {
    const { state, hasSideBets } = this.#game.snapshot;
    const isGone = this.#sheet === 'side-bets' && !hasSideBets;
    if (isGone || (state.busy && !this.#wasBusy)) this.#close();
    this.#wasBusy = state.busy;
  }

  hostUpdated(): void {
    if (this.#focusesSheet) this.#find('.sheet')?.focus({ preventScroll: true });
    this.#focusesSheet = false;
  }

  render(): TemplateResult {
    const { words, snapshot } = this.#game;
    const { slip, outcome, hasSideBets, hasCashOut } = snapshot;
    const showsResults = !!outcome && slip.length > 0;
    const slipLabel = words.say(showsResults ? 'slip.results' : 'slip.title');
    const refusal = refusalAfterResult(snapshot);
    return html`<div class="actions" part="actions">
        ${this.#renderOpener('slip', SLIP_ICON, slipLabel, showsResults ? 0 : slip.length)}
        ${hasSideBets ? this.#renderOpener('side-bets', SIDE_BETS_ICON, words.say('side.title')) : nothing}
        ${hasCashOut ? html`<hedge-cash-out-button data-fill exportparts=${EVERY_PART}></hedge-cash-out-button>` : nothing}
        ${
          refusal
            ? html`<p class="hint fit" part="refusal">
                <span>${freshText(describeNotice(words, refusal))}</span>
              </p>`
            : nothing
        }
      </div>
      ${this.#sheet ? this.#renderSheet(this.#sheet, slipLabel) : nothing}`;
  }

  #renderOpener(sheet: Sheet, path: string, label: string, count = 0): TemplateResult {
    // Safari only focuses a clicked button that has a tabindex.
    return html`<button
      class="opener ${refusalAfterResult(this.#game.snapshot) ? 'narrow' : ''}"
      part="${sheet}-button"
      tabindex="0"
      title=${label}
      aria-haspopup="dialog"
      aria-expanded=${this.#sheet === sheet}
      @click=${() => this.#toggle(sheet)}
    >
      <span class="fit"
        ><span
          ><span class="picture" data-omit="1">${icon(path)}</span
          ><span data-omit="3">${freshText(label)}</span
          ><span class="instead">${icon(path)}</span>${
            count
              ? html` <b class="count" data-omit="2"
                  >${freshText(this.#game.words.number(count))}</b
                >`
              : nothing
          }</span
        ></span
      >
    </button>`;
  }

  /** The sheet covers the message line, so it shows a refusal in place of its title. */
  #renderSheet(sheet: Sheet, slipLabel: string): TemplateResult {
    const { words, snapshot } = this.#game;
    const title = sheet === 'slip' ? slipLabel : words.say('side.question');
    const { notice, outcome } = snapshot;
    const refusal = !outcome && notice?.kind === 'refusal' && describeNotice(words, notice);
    const close = words.say('settings.close');
    return html`<div class="sheet" part="sheet" role="dialog" aria-label=${title} tabindex="-1">
      <p class="fit ${refusal ? 'refused' : ''}"><span>${freshText(refusal || title)}</span></p>
      <button
        part="sheet-close-button"
        tabindex="0"
        aria-label=${close}
        title=${close}
        @click=${() => this.#close()}
      >
        ${icon(CANCEL_ICON)}
      </button>
      ${
        sheet === 'slip'
          ? html`<hedge-bet-slip data-fill exportparts=${EVERY_PART}></hedge-bet-slip>`
          : html`<hedge-side-bets data-fill exportparts=${EVERY_PART}></hedge-side-bets>`
      }
    </div>`;
  }

  #toggle(sheet: Sheet): void {
    if (this.#sheet === sheet) return this.#close();
    this.#sheet = sheet;
    this.#focusesSheet = true;
    this.#host.requestUpdate();
  }

  #close(): void {
    if (!this.#sheet) return;
    if (this.#find('.sheet')?.contains(this.#host.shadowRoot!.activeElement)) {
      const isSlip = this.#sheet === 'slip' || !this.#game.snapshot.hasSideBets;
      this.#find(`[part='${isSlip ? 'slip' : 'side-bets'}-button']`)?.focus({
        preventScroll: true,
      });
    }
    this.#sheet = undefined;
    this.#host.requestUpdate();
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}
