import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { isInSimulatedDom } from '../../browser/simulated-dom.js';
import { liveRegion } from '../../element/live-region.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { parseNames } from '../../input/names.js';
import { oneOf, parseFlag } from '../../input/text.js';
import {
  parseSettingIds,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
} from '../../settings/settings.js';
import type { DealSummary } from '../../store/deal-checker.js';
import { icon, SETTINGS_ICON } from '../../templates/icons.js';
import { EVERY_PART, partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { switchStyles } from '../../theme/switch.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { cardTextStyles } from '../card/card-text.js';
import {
  dealCheckStyles,
  renderDealMark,
  renderDealWarning,
  sampleDealSummary,
} from './deal-check.js';
import { renderHelp } from './help.js';
import { renderPastRounds } from './past-rounds.js';
import { settingsStyles } from './settings.styles.js';

/**
 * Each setting takes effect at once, and is saved. The dialog also explains the game, and lists the
 * last ten rounds. If the dealer commits to its deals, the button and the list show each check.
 * Outside a game, `hands` adds the game's rules, and a `board` of five cards lists that round.
 *
 * @tag hedge-settings
 * @summary A button that opens the settings dialog.
 * @slot help - Your own help, shown after How to play.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart settings-button - The button that opens the dialog.
 * @csspart dialog - The dialog.
 * @csspart close-button - The button that closes the dialog.
 * @csspart history - The list of past rounds.
 * @exportsparts hedge-fast-play-toggle hedge-speed-slider
 * @cssproperty [--hedge-color-surface] - The dialog's background.
 * @cssproperty [--hedge-color-text] - The dialog's text.
 * @cssproperty [--hedge-color-accent] - Switches and the Close button.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeSettings extends RoundControl {
  static override styles = [
    baseStyles,
    buttonStyles,
    switchStyles,
    cardTextStyles,
    settingsStyles,
    dealCheckStyles,
  ];

  /** Whether the dialog is showing. */
  @parsedProperty({ parse: parseFlag, reflect: true }) open: boolean = false;

  /**
   * The settings to leave out: `fast-play`, `game-speed`, `sound`, `four-hands`, `potential-wins`,
   * `four-colour` or `keyboard`. This only hides them. To lock the speed, use `hedge-provider`.
   */
  @parsedProperty({ parse: parseSettingIds })
  hideSettings: string | readonly string[] | null = null;

  /** Outside a game, this sets the runners' names, as a comma-separated list or an array. */
  @parsedProperty({ parse: parseNames }) names: string | readonly string[] | null = null;

  /** Outside a game, this shows the round with cash out turned on. The rules then explain it. */
  @parsedProperty({ parse: parseFlag }) cashOut: boolean = false;

  /** Outside a game, this shows the round with side bets turned on. The rules then explain them. */
  @parsedProperty({ parse: parseFlag }) sideBets: boolean = false;

  /**
   * Outside a game, this sets the result of the round's deal check. The seeds that it lists are
   * samples.
   */
  @parsedProperty({ parse: oneOf('verified', 'unchecked', 'failed') })
  dealCheck: 'verified' | 'unchecked' | 'failed' | null = null;

  /** The game's last announcement before the dialog opened. The dialog must not repeat it. */
  #announcementIdAtOpen: number | undefined;
  #isPressOnBackdrop = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('open')) this.#announcementIdAtOpen = this.game?.announcement.id;
  }

  protected override render(): TemplateResult {
    const title = this.words.say('settings.title');
    const mark = this.#dealSummary.dealMark;
    return html`<button
        class="quiet opener"
        part="settings-button"
        tabindex="0"
        aria-label=${title}
        title=${title}
        aria-describedby=${mark ? 'mark' : nothing}
        aria-haspopup="dialog"
        @click=${() => (this.open = true)}
      >
        ${icon(SETTINGS_ICON)}${renderDealMark(this.words, mark)}
      </button>
      <dialog
        part="dialog"
        aria-labelledby="title"
        @close=${this.#onClose}
        @pointerdown=${this.#onPointer}
        @pointerup=${this.#onPointer}
        @click=${this.#onDialogClick}
        @keydown=${this.#onKey}
      >
        ${this.open ? this.#renderContent(title) : nothing}
      </dialog>`;
  }

  protected override updated(changed: PropertyValues): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (isInSimulatedDom(this)) dialog?.toggleAttribute('open', this.open);
    // If the element is moved, its dialog stays open but is no longer modal, so it is opened again.
    else if (dialog?.open && !(this.open && dialog.matches(':modal'))) dialog.close();
    if (this.open && this.isConnected && !dialog?.open) dialog?.showModal();
    super.updated(changed);
  }

  get #dealSummary(): DealSummary {
    return this.game ?? sampleDealSummary(this.dealCheck);
  }

  #renderContent(title: string): TemplateResult {
    const { words, round } = this;
    const { dealMark, dealChecks } = this.#dealSummary;
    const announcement = this.game?.announcement;
    // The game's own live region is inert behind a modal dialog, so the dialog has one too.
    return html`<div class="head">
        <h2 id="title">${title}</h2>
        <button class="primary" part="close-button" @click=${() => (this.open = false)}>
          ${words.say('settings.close')}
        </button>
      </div>
      <div class="content ${this.speedContext.settings.fourColour ? 'four-colour' : ''}">
        ${dealMark === 'failed' ? renderDealWarning(words) : nothing}
        ${SETTING_NAMES.map((name) => (this.#isHidden(name) ? nothing : this.#renderSetting(name)))}
        ${renderHelp(words, round)}<slot name="help"></slot>
        ${round && renderPastRounds(words, { ...round, dealChecks })}
      </div>
      ${liveRegion(announcement?.id === this.#announcementIdAtOpen ? undefined : announcement)}`;
  }

  #isHidden(name: SettingName): boolean {
    const { game } = this;
    const hidden = [...(this.hideSettings ?? []), ...(game?.hiddenSettings ?? [])];
    if (hidden.includes(SETTINGS[name].id)) return true;
    return name === 'fourHands' && game !== undefined && !game.canChooseFourHands;
  }

  #renderSetting(name: SettingName): TemplateResult {
    if (name === 'fastPlay') {
      return html`<hedge-fast-play-toggle exportparts=${EVERY_PART}></hedge-fast-play-toggle>`;
    }
    if (name === 'gameSpeed') {
      return html`<hedge-speed-slider exportparts=${EVERY_PART}></hedge-speed-slider>`;
    }
    const { words, speedContext } = this;
    const checked = speedContext.settings[name];
    const hint = SETTINGS[name].hasHint && words.say(`setting.${name as 'keyboard'}Hint`);
    return html`<div>
      <label class="switch" part="setting">
        ${words.say(`setting.${name}`)}
        <input
          part=${partNames('switch', { checked })}
          type="checkbox"
          role="switch"
          aria-describedby=${hint ? name : nothing}
          .checked=${checked}
          @change=${() => speedContext.choose({ [name]: !speedContext.settings[name] })}
        />
      </label>
      ${hint ? html`<small id=${name}>${hint}</small>` : nothing}
    </div>`;
  }

  /** The `close` event arrives in a later task, when the dialog may have been opened again. */
  #onClose({ target }: Event): void {
    if (!(target as HTMLDialogElement).open) this.open = false;
  }

  /**
   * The content fills the dialog, so a click whose target is the dialog element is a click on the
   * backdrop. A drag that starts or ends inside, such as a text selection, also fires a click
   * there. To ignore such a drag, this checks where the pointer went down and where it went up.
   */
  #onPointer({ type, target, currentTarget }: Event): void {
    const wasOnBackdrop = type === 'pointerdown' || this.#isPressOnBackdrop;
    this.#isPressOnBackdrop = wasOnBackdrop && target === currentTarget;
  }

  #onDialogClick(): void {
    if (this.#isPressOnBackdrop) this.open = false;
    this.#isPressOnBackdrop = false;
  }

  /** Without this, Escape would also close the page's own modal around the game. */
  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') event.stopPropagation();
  }
}
