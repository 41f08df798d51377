import { html, nothing, type TemplateResult } from 'lit';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { GameControl } from '../../element/game-control.js';
import { describeNotice, describeResult } from '../../i18n/commentary.js';
import { promptOf } from '../../i18n/prompts.js';
import { refusalAfterResult, type Notice } from '../../store/notices.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { messageStyles } from './message.styles.js';

/** The order in which a crowded message leaves things out. The hands and the balance repeat them. */
const OMIT = { detail: 1, winners: 2, money: 3 } as const;

const line = (text: string | null | undefined, style = '', omit?: number): unknown =>
  text
    ? html`<span class=${style} data-omit=${omit ?? nothing}>${freshText(text)}</span> `
    : nothing;

/**
 * A refused bet must not disturb the result, so the game shows that refusal somewhere else. The result
 * names a cash out by itself.
 */
function noticeToShow(game: GameSnapshot): Notice | null {
  const isInResult = game.outcome && game.notice?.kind === 'cashed-out';
  return isInResult || refusalAfterResult(game) ? null : game.notice;
}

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
    const ownNotice = game && noticeToShow(game);
    const notice = ownNotice && describeNotice(words, ownNotice);
    const isPaid = ownNotice?.kind === 'cashed-out';
    const result = game?.outcome && describeResult(words, game, game.outcome);
    const prompt = game && !notice ? promptOf(words, game) : undefined;
    const isProfit = game?.outcome?.isProfit;
    const aside = notice ?? prompt?.text;
    const lines = result
      ? [
          line(result.winners, '', result.money || aside ? OMIT.winners : undefined),
          line(result.money, isProfit ? 'amount' : 'second', aside ? OMIT.money : undefined),
          line(result.cashOut, 'second', OMIT.detail),
          line(aside, 'second'),
        ]
      : [line(prompt?.stage, 'stage', OMIT.detail), line(aside, isPaid ? 'amount' : '')];
    const look = isProfit || isPaid ? 'profit' : notice ? 'notice' : '';
    // The game's name, shown when there is no message, is not fitted to the box. That way no script
    // runs between the start of a stage and its first cue. The box element is reused, because
    // WebKit reports an error when a new one is measured in a hidden frame.
    return html`<div
      class="message ${look}"
      part=${partNames('message', { result, profit: isProfit, refusal: notice && !isPaid })}
    >
      <div class=${result || aside ? 'fit' : 'lettering'}>
        <p>${result || aside ? lines : line(words.say('game.label'))}</p>
      </div>
    </div>`;
  }
}
