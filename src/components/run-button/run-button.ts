import { html, type TemplateResult } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { runLabelOf } from '../../i18n/status-text.js';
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
      if (this.gameStatus?.canRun) this.gameStatus.game.pressRun();
    });
  }

  protected override render(): TemplateResult {
    const unavailable = !this.gameStatus?.canRun;
    // This is `status.runLabel`, but in the button's language, which may differ from the game's.
    const label = runLabelOf(this.words, this.gameStatus);
    // Safari only focuses a clicked button that has a tabindex.
    return html`<button
      class="primary"
      part=${partNames('run-button', { unavailable })}
      tabindex="0"
      aria-disabled=${unavailable}
    >
      <span class="fit"><span>${freshText(label)}</span></span>
    </button>`;
  }
}
