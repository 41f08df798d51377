import { html, nothing, type TemplateResult } from 'lit';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { describeNotice, describeResult } from '../../i18n/commentary.js';
import { promptOf } from '../../i18n/prompts.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { messageStyles } from './message.styles.js';

/**
 * The message inherits its font and text colour. Its height stays the same whatever it says. It is
 * not a live region, because the game announces the same text.
 *
 * @tag hedge-message
 * @summary Shows the game's prompts, results and refusals.
 * @csspart message - The message. It is also `result` or `refusal` when it shows one, and `profit` when the win is more than the stakes.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeMessage extends GameControl {
  static override styles = [baseStyles, fitStyles, messageStyles];

  /** @internal */
  protected override readonly answers: PieceAnswers = { describeSelf: () => ({ kind: 'message' }) };

  constructor() {
    super();
    new FitText(this);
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
    // The game's name, shown when there is no message, is not fitted to the box. That way no script
    // runs between the start of a stage and its first cue. The box element is reused, because
    // WebKit reports an error when a new one is measured in a hidden frame.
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
