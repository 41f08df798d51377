import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { parseFlag } from '../../parse/text.js';
import { baseStyles } from '../../theme/tokens.js';
import { GameControl } from '../../element/game-control.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { switchStyles } from '../../theme/switch.styles.js';
import { settingsStyles } from './settings.styles.js';

const SLIDERS_ICON =
  'M3 7h10m6 0h2M3 17h2m6 0h10M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0';
const SWITCHES = ['sound', 'fourHands', 'potentialWins', 'fourColour', 'keyboard'] as const;

/**
 * Every setting is live and saved. The dialog also explains the game.
 *
 * @tag hedge-settings
 * @summary A button, and the settings dialog that it opens.
 * @cssproperty [--hedge-color-surface] - The dialog's background.
 * @cssproperty [--hedge-color-text] - The dialog's text.
 * @cssproperty [--hedge-color-accent] - Switches and the Close button.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeSettings extends GameControl {
  static override styles = [baseStyles, buttonStyles, switchStyles, settingsStyles];

  /** Whether the dialog is showing. */
  @parsedProperty({ attribute: 'open', parse: parseFlag, reflect: true }) open: boolean = false;

  protected override render(): TemplateResult {
    const title = this.words.say('settings.title');
    return html`<button
        class="quiet opener"
        tabindex="0"
        aria-label=${title}
        title=${title}
        aria-haspopup="dialog"
        @click=${() => (this.open = true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SLIDERS_ICON} /></svg>
      </button>
      <dialog aria-labelledby="title" @close=${this.#onClose} @click=${this.#onDialogClick}>
        ${this.open ? this.#renderContent(title) : nothing}
      </dialog>`;
  }

  protected override updated(changed: PropertyValues): void {
    const dialog = this.renderRoot.querySelector('dialog');
    // Moving the element leaves its dialog open but no longer modal.
    if (dialog?.open && !(this.open && dialog.matches(':modal'))) dialog.close();
    if (this.open && this.isConnected && !dialog?.open) dialog?.showModal();
    super.updated(changed);
  }

  #renderContent(title: string): TemplateResult {
    const { words, game } = this;
    const names = SWITCHES.filter((name) => name !== 'fourHands' || !game?.hostSetsHands);
    return html`<div class="content">
      <div class="head">
        <h2 id="title">${title}</h2>
        <button class="primary" @click=${() => (this.open = false)}>
          ${words.say('settings.close')}
        </button>
      </div>
      <hedge-fast-play-toggle></hedge-fast-play-toggle>
      <hedge-speed-slider></hedge-speed-slider>
      ${names.map((name) => this.#renderSwitch(name))}
      <h3>${words.say('help.title')}</h3>
      <ol>
        ${(['deal', 'bet', 'win'] as const).map((step) => html`<li>${words.say(`help.${step}`)}</li>`)}
      </ol>
      ${
        game?.rtp
          ? html`<p>${words.say('help.rtp', { rtp: words.percent(game.rtp * 100, 2) })}</p>`
          : nothing
      }
    </div>`;
  }

  #renderSwitch(name: (typeof SWITCHES)[number]): TemplateResult {
    const { words, speedContext } = this;
    const hasHint = name === 'fourHands' || name === 'keyboard';
    return html`<div>
      <label class="switch">
        ${words.say(`setting.${name}`)}
        <input
          type="checkbox"
          role="switch"
          aria-describedby=${hasHint ? name : nothing}
          .checked=${live(speedContext.settings[name])}
          @change=${() => speedContext.choose({ [name]: !speedContext.settings[name] })}
        />
      </label>
      ${hasHint ? html`<small id=${name}>${words.say(`setting.${name}Hint`)}</small>` : nothing}
    </div>`;
  }

  /** The event comes a task late, by when the dialog may have been opened again. */
  #onClose({ target }: Event): void {
    if (!(target as HTMLDialogElement).open) this.open = false;
  }

  /** The content fills the dialog, so a click on the dialog itself is on its backdrop. */
  #onDialogClick({ target, currentTarget }: Event): void {
    if (target === currentTarget) this.open = false;
  }
}
