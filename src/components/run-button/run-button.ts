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
 * While a stage plays, the button is unavailable but keeps focus. After the dealer fails, pressing
 * it tries again.
 *
 * @tag hedge-run-button
 * @summary The game's main button. It says Deal, Run or New round.
 * @csspart run-button - The button. It is also `unavailable` when it cannot be pressed.
 * @cssproperty [--hedge-color-accent] - The colour of the button. Its text is black or white, whichever is clearer.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeRunButton extends GameControl {
  static override styles = [baseStyles, buttonStyles, fitStyles, runButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...GameControl.shadowRootOptions, delegatesFocus: true };

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', () => {
      if (this.#isAvailable) this.gameContext?.request('press-run');
    });
  }

  protected override render(): TemplateResult {
    // Safari only focuses a clicked button that has a tabindex.
    return html`<button
      class="primary"
      part=${partNames('run-button', { unavailable: !this.#isAvailable })}
      tabindex="0"
      aria-disabled=${!this.#isAvailable}
    >
      <span class="fit"><span>${freshText(this.words.say(`run.${this.#action}`))}</span></span>
    </button>`;
  }

  get #isAvailable(): boolean {
    const { activity, blockedBy } = this.game ?? {};
    return (activity === 'ready' || activity === 'failed') && blockedBy !== 'disabled';
  }

  get #action(): 'deal' | 'run' | 'newRound' | 'waiting' | 'retry' {
    const { activity, state } = this.game ?? {};
    if (activity === 'waiting' || activity === 'pausing') return 'waiting';
    if (activity === 'failed') return 'retry';
    if (!state || state.stage === 'idle') return 'deal';
    return state.stage === 'river' ? 'newRound' : 'run';
  }
}
