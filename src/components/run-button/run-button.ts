import { html, type TemplateResult } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { runButtonStyles } from './run-button.styles.js';

/**
 * While a stage plays it is unavailable, but keeps focus. After a dealer's failure it is the retry.
 *
 * @tag hedge-run-button
 * @summary The game's one button: Deal, Run, New round.
 * @csspart run-button - The button. Also `unavailable`.
 * @cssproperty [--hedge-color-accent] - The button. Its text is black or white to suit.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeRunButton extends GameControl {
  static override styles = [baseStyles, buttonStyles, fitStyles, runButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...GameControl.shadowRootOptions, delegatesFocus: true };

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', () => this.#isOpen && this.link?.press());
  }

  protected override render(): TemplateResult {
    // Safari only focuses a clicked button that has a tabindex.
    return html`<button
      class="primary"
      part=${partNames('run-button', { unavailable: !this.#isOpen })}
      tabindex="0"
      aria-disabled=${!this.#isOpen}
    >
      <span class="fit"><span>${freshText(this.words.say(`run.${this.#action}`))}</span></span>
    </button>`;
  }

  get #isOpen(): boolean {
    const { activity, hold } = this.game ?? {};
    return (activity === 'ready' || activity === 'failed') && hold !== 'disabled';
  }

  get #action(): 'deal' | 'run' | 'newRound' | 'waiting' | 'retry' {
    const { activity, state } = this.game ?? {};
    if (activity === 'waiting' || activity === 'pausing') return 'waiting';
    if (activity === 'failed') return 'retry';
    if (!state || state.stage === 'idle') return 'deal';
    return state.stage === 'river' ? 'newRound' : 'run';
  }
}
