import { html, nothing, type TemplateResult } from 'lit';
import type { PieceAnswers } from '../../context/game-context.js';
import { FitText } from '../../controllers/fit-text.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { RoundControl } from '../../element/round-control.js';
import { allBets, selectionKey } from '../../game/bets.js';
import { roundNetMinor } from '../../game/round-money.js';
import type { GameState } from '../../game/table.js';
import { describeNotice, describeResult } from '../../i18n/commentary.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import { promptOf } from '../../i18n/prompts.js';
import { parseNames } from '../../input/names.js';
import { oneOf, parseText } from '../../input/text.js';
import { refusalAfterResult, type Notice } from '../../store/notices.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import { fitStyles } from '../../theme/text.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { messageStyles } from './message.styles.js';

/**
 * The order in which lines are hidden when the message does not fit. The hands and the balance show
 * the same facts.
 */
const OMIT = { detail: 1, winners: 2, net: 3, money: 4 } as const;

const line = (text: string | null | undefined, style = '', omit?: number): unknown =>
  text
    ? html`<span class=${style} data-omit=${omit ?? nothing}>${freshText(text)}</span> `
    : nothing;

/**
 * Describes the round's gain or loss, if the player bet on several selections and was paid. In such
 * a round, the amount paid can be very different from the gain or loss.
 */
function describeNet(words: GameLanguage, state: GameState): string {
  const isHedged = new Set(allBets(state).map(selectionKey)).size > 1;
  const amount = words.signedMoney(roundNetMinor(state), state.currency);
  return isHedged && state.winMinor ? `${words.say('slip.net')} ${amount}` : '';
}

/**
 * Returns the notice for the message to show. A bet that is refused after the result must not
 * replace the result, so the game shows that refusal elsewhere.
 */
const noticeToShow = (game: GameSnapshot): Notice | null =>
  refusalAfterResult(game) ? null : game.notice;

interface Content {
  /** The lines to show. Without any, the message shows the game's name. */
  readonly lines: readonly unknown[] | undefined;
  readonly look: 'profit' | 'notice' | '';
  /** The states of the part `message`. */
  readonly states: Record<'result' | 'profit' | 'refusal', unknown>;
}

/**
 * The message inherits its font and text colour. Its height stays the same whatever it says. It is
 * not a live region, because the game announces the same text. Outside a game, it shows `heading` and
 * `text`. With `hands`, it says what a game would say in that round.
 *
 * @tag hedge-message
 * @summary Shows the game's prompts, results and refusals.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @csspart message - The message. It also has the part name `result` or `refusal` when it shows one, and `profit` when the win is more than the stakes.
 * @cssproperty [--hedge-radius=12px] - The radius of corners.
 */
export class HedgeMessage extends RoundControl {
  static override styles = [baseStyles, fitStyles, messageStyles];

  /** Outside a game, this sets the runners' names, as a comma-separated list or an array. */
  @parsedProperty({ parse: parseNames }) names: string | readonly string[] | null = null;

  /**
   * Outside a game, this sets the text to show. With `hands`, it replaces the prompt or follows the
   * result.
   */
  @parsedProperty({ parse: parseText }) text: string | null = null;

  /** Outside a game, this sets a smaller line above the text, such as the stage or the winner. */
  @parsedProperty({ parse: parseText }) heading: string | null = null;

  /** Outside a game, which kind of message this is. A `profit` is a result that is celebrated. */
  @parsedProperty({ parse: oneOf('prompt', 'refusal', 'result', 'profit') })
  kind: 'prompt' | 'refusal' | 'result' | 'profit' = 'prompt';

  /** @internal */
  protected override readonly answers: PieceAnswers = { describeSelf: () => ({ kind: 'message' }) };

  constructor() {
    super();
    new FitText(this);
  }

  protected override render(): TemplateResult {
    const { round } = this;
    const { lines, look, states } = round
      ? this.#contentOfRound(round)
      : this.#contentOfAttributes();
    // The game's name, shown when there is no message, is not fitted to the box. That way no script
    // runs between the start of a stage and its first cue. The box element is reused, because
    // WebKit reports an error when a new one is measured in a hidden frame.
    return html`<div class="message ${look}" part=${partNames('message', states)}>
      <div class=${lines ? 'fit' : 'lettering'}>
        <p>${lines ?? line(this.words.say('game.label'))}</p>
      </div>
    </div>`;
  }

  #contentOfRound(game: GameSnapshot): Content {
    const { words } = this;
    const ownNotice = noticeToShow(game);
    const notice = ownNotice && describeNotice(words, ownNotice);
    const isPaid = ownNotice?.kind === 'cashed-out';
    // The warning about a failed deal takes the whole line, and is never shown as a win.
    const outcome = ownNotice?.kind === 'bad-proof' ? null : game.outcome;
    const result = outcome && describeResult(words, game, outcome);
    const prompt = !notice ? promptOf(words, game) : undefined;
    const isProfit = isPaid ? roundNetMinor(game.state) > 0 : outcome?.isProfit;
    const aside = (this.game ? null : this.text) ?? notice ?? prompt?.text;
    const lines = result
      ? [
          line(result.winners, '', result.money || aside ? OMIT.winners : undefined),
          line(result.money, isProfit ? 'amount' : 'second', aside ? OMIT.money : undefined),
          line(result.cashOut, 'second', OMIT.detail),
          line(describeNet(words, game.state), 'second', OMIT.net),
          line(aside, 'second'),
        ]
      : [line(prompt?.stage, 'stage', OMIT.detail), line(aside, isPaid ? 'amount' : '')];
    const isWarning = notice && !isPaid;
    const look = isProfit ? 'profit' : isWarning ? 'notice' : '';
    const states = { result, profit: isProfit, refusal: isWarning };
    return { lines: result || aside ? lines : undefined, look, states };
  }

  #contentOfAttributes(): Content {
    const { heading, text, kind } = this;
    const profit = kind === 'profit';
    const states = { result: profit || kind === 'result', profit, refusal: kind === 'refusal' };
    const lines = states.result
      ? [line(heading), line(text, profit ? 'amount' : 'second')]
      : [line(heading, 'stage'), line(text)];
    const look = profit ? 'profit' : states.refusal ? 'notice' : '';
    return { lines: heading || text ? lines : undefined, look, states };
  }
}
