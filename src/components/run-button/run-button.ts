import { html, type TemplateResult } from 'lit';
import type { GameStatus } from '../../context/game-status.js';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { STAGES, type Stage } from '../../game/table.js';
import { runLabelOf } from '../../i18n/status-text.js';
import { oneOf } from '../../input/text.js';
import { ACTIVITIES, waitsForPlayer } from '../../store/activity.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { runButtonStyles } from './run-button.styles.js';

/**
 * While a stage plays, the button is unavailable but keeps focus. After the dealer fails, pressing
 * it tries again. Outside a game, its attributes set the label and the look.
 *
 * @tag hedge-run-button
 * @summary The game's main button. It says Deal, Run or New round.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart run-button - The button. It also has the part name `unavailable` when it cannot be pressed.
 * @cssproperty [--hedge-color-accent] - The colour of the button. Its text is black or white, whichever is clearer.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeRunButton extends GameControl {
  static override styles = [baseStyles, buttonStyles, fitStyles, runButtonStyles];
  /** @internal */
  static override shadowRootOptions = { ...GameControl.shadowRootOptions, delegatesFocus: true };

  /**
   * Outside a game, this sets the stage that the round has reached. The stage decides whether the
   * label is Deal, Run or New round.
   */
  @parsedProperty({ parse: oneOf(...STAGES) })
  stage: 'idle' | 'hole' | 'flop' | 'turn' | 'river' | null = null;

  /**
   * Outside a game, this sets the button's look. `ready` and `failed` make it look available, and
   * the other values make it look unavailable.
   */
  @parsedProperty({ parse: oneOf(...ACTIVITIES) })
  activity: 'ready' | 'playing' | 'pausing' | 'waiting' | 'failed' | null = null;

  constructor() {
    super();
    new FitText(this);
    this.addEventListener('click', () => {
      if (this.gameStatus?.canRun) this.gameStatus.game.pressRun();
    });
  }

  protected override render(): TemplateResult {
    const { activity, stage, canRun } = this.#readButton();
    const unavailable = !canRun;
    // This is the status's `runLabel`, but in the button's language, which may not be the game's.
    const label = runLabelOf(this.words, activity, stage);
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

  /** Reads the game's status or, outside a game, the attributes. */
  #readButton(): Pick<GameStatus, 'activity' | 'canRun'> & { stage: Stage } {
    const status = this.gameStatus;
    if (status) return { ...status, stage: status.state.stage };
    // A button with no game and no attributes looks unavailable, because it can do nothing.
    const activity = this.activity ?? (this.stage ? 'ready' : 'playing');
    return { activity, stage: this.stage ?? 'idle', canRun: waitsForPlayer(activity) };
  }
}
