import { css, html, type TemplateResult } from 'lit';
import { baseStyles } from '../../theme/tokens.js';
import { GameControl } from '../../element/game-control.js';
import { buttonStyles } from '../../theme/button.styles.js';

const runButtonStyles = css`
  button {
    width: 100%;
    min-width: 120px;
    min-height: 48px;
    padding: 0 20px;
    font-size: 18px;
    letter-spacing: 0.02em;
    box-shadow: inset 0 -3px #0003;
  }
`;

/**
 * While a stage plays it is unavailable, but keeps focus. After a dealer's failure it is the retry.
 *
 * @tag hedge-run-button
 * @summary The game's one button: Deal, Run, New round.
 * @cssproperty [--hedge-color-accent] - The button. Its text is black or white to suit.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeRunButton extends GameControl {
  static override styles = [baseStyles, buttonStyles, runButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...GameControl.shadowRootOptions, delegatesFocus: true };

  constructor() {
    super();
    this.addEventListener('click', () => this.#isOpen && this.link?.press());
  }

  protected override render(): TemplateResult {
    // Safari only focuses a clicked button that has a tabindex.
    return html`<button class="primary" tabindex="0" aria-disabled=${!this.#isOpen}>
      ${this.words.say(`run.${this.#action}`)}
    </button>`;
  }

  get #isOpen(): boolean {
    const { activity, disabled } = this.game ?? {};
    return (activity === 'ready' || activity === 'failed') && !disabled;
  }

  get #action(): 'deal' | 'run' | 'newRound' | 'waiting' | 'retry' {
    const { activity, state } = this.game ?? {};
    if (activity === 'waiting' || activity === 'pausing') return 'waiting';
    if (activity === 'failed') return 'retry';
    if (!state || state.stage === 'idle') return 'deal';
    return state.stage === 'river' ? 'newRound' : 'run';
  }
}
