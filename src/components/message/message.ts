import { html, nothing, type TemplateResult } from 'lit';
import { FitText } from '../../controllers/fit-text.js';
import { joinGame } from '../../controllers/game-pieces.js';
import { GameControl } from '../../element/game-control.js';
import { describeNotice, describeResult } from '../../i18n/commentary.js';
import { promptOf } from '../../i18n/prompts.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { messageStyles } from './message.styles.js';

/**
 * It takes the font and text colour of where it stands, and keeps its height whatever it says. The
 * game announces the same words, so it is not a live region.
 *
 * @tag hedge-message
 * @summary The line of prompts, results and refusals.
 * @csspart message - The line. Also `result`, `profit` for a return above the stakes, and `refusal`.
 * @cssproperty [--hedge-radius=12px] - The corners.
 */
export class HedgeMessage extends GameControl {
  static override styles = [baseStyles, fitStyles, messageStyles];

  constructor() {
    super();
    new FitText(this);
    joinGame(
      this,
      () => this.link,
      () => ({ kind: 'message' }),
    );
  }

  protected override render(): TemplateResult {
    const { game, words } = this;
    const notice = game?.notice && describeNotice(words, game.notice);
    const result = game?.outcome && describeResult(words, game, game.outcome);
    const prompt = game && !notice ? promptOf(words, game) : undefined;
    const isProfit = game?.outcome?.isProfit;
    const line = (tag: 'b' | 'span', text?: string | null, style = ''): unknown => {
      if (!text) return nothing;
      return tag === 'b'
        ? html`<b class=${style}>${freshText(text)}</b> `
        : html`<span class=${style}>${freshText(text)}</span> `;
    };
    const aside = notice ?? prompt?.text;
    // A result stays until the next round, so a refusal goes under it.
    const lines = result
      ? [
          line('span', result.winners),
          line(isProfit ? 'b' : 'span', result.money),
          line('span', aside, 'second'),
        ]
      : [line('b', prompt?.stage, 'stage'), line('span', aside)];
    const look = isProfit ? 'profit' : notice ? 'notice' : '';
    // The lettering is not fitted, so that no script runs between a stage's start and its first cue.
    // The box itself stays: WebKit reports an error on measuring a new one in a hidden frame.
    return html`<div
      class="message ${look}"
      part=${partNames('message', { result, profit: isProfit, refusal: notice })}
    >
      <div class=${result || aside ? 'fit' : 'lettering'}>
        <p>${result || aside ? lines : line('span', words.say('game.label'))}</p>
      </div>
    </div>`;
  }
}
