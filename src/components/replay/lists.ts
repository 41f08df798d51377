import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { cssVariables } from '../../element/css-variables.js';
import { freshText } from '../../element/fresh-text.js';
import { payoutMinor, totalStakeMinor } from '../../game/price.js';
import { STAGES, type Bet } from '../../game/table.js';
import type { BettingStage } from '../../history/hand-record.js';
import type { Commentary } from './commentary.js';
import type { Position } from './positions.js';
import type { Betting } from './replayed-hand.js';

function renderHand(
  position: Position,
  lane: number,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const { state, chance } = position.race.runners[lane]!;
  const cards = position.race.hands[lane]!;
  const standing = position.folded[lane] ? 'folded' : state === 'out' ? 'beaten' : state;
  const status = commentary.status(position, lane);
  // The winners of a split pot keep their figure.
  const hasShare = chance !== null && (!status || (state === 'winner' && chance < 100));
  const share = hasShare ? commentary.words.chance(chance) : '';
  return html`<li part="hand runner-${lane + 1} ${standing}" class=${standing} data-silk=${lane}>
    <b class="number" aria-hidden="true">${lane + 1}</b>
    <bdi part="hand-name">${freshText(commentary.name(lane))}</bdi>
    <span class="cards">
      ${
        hasArt
          ? cards.map(
              (card) =>
                html`<hedge-card
                  exportparts="card, card-face, card-back"
                  card=${card}
                ></hedge-card>`,
            )
          : html`<span class="unseen">${freshText(commentary.words.cards(cards))}</span>`
      }
    </span>
    <span class="standing">
      ${status ? html`<span part="status">${freshText(status)}</span>` : nothing}
      ${hasShare ? html`<b part="share" aria-hidden="true">${freshText(share)}</b><span class="unseen">${freshText(commentary.share(chance))}</span>` : nothing}
    </span>
    <span part="holding">${freshText(commentary.holding(position, lane))}</span>
    <i class="bar" ${cssVariables({ share: chance ?? (state === 'winner' ? 100 : 0) })}></i>
  </li>`;
}

/** Each runner's name, cards and share. */
export function renderHands(
  position: Position,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const count = position.race.hands.length;
  return html`<ol
    part="hands"
    role="list"
    class=${classMap({ four: count === 4, 'over-four': count > 4, 'over-six': count > 6 })}
    aria-label=${commentary.words.say('table.label')}
  >
    ${position.race.hands.map((_, lane) => renderHand(position, lane, commentary, hasArt))}
  </ol>`;
}

/** The bets that have been placed by a position. */
export const betsBy = ({ stage }: Position, betting?: Betting): Bet[] =>
  betting?.bets.filter((bet) => STAGES.indexOf(bet.stage) <= STAGES.indexOf(stage)) ?? [];

/** A game's bets as they are placed. Later ones keep an empty row, so that the page does not move. */
export function renderBets(
  betting: Betting,
  position: Position,
  commentary: Commentary,
): TemplateResult {
  const { bets, currency, winMinor } = betting;
  const { words } = commentary;
  const money = (minor: number): string => words.money(minor, currency);
  const isSettled = position.ending === 'showdown';
  const placed = betsBy(position, betting);
  const paidOn = ({ hand, stakeMinor, price }: Bet): number =>
    position.race.runners[hand]?.state === 'winner' ? payoutMinor(stakeMinor, price) : 0;

  function renderBet(bet: Bet): TemplateResult {
    if (!placed.includes(bet)) return html`<li class="later" aria-hidden="true"></li>`;
    const paid = paidOn(bet);
    const terms = {
      amount: money(bet.stakeMinor),
      name: commentary.name(bet.hand),
      price: words.price(bet.price),
    };
    const result = paid
      ? words.say('hand.paid', { amount: money(paid) })
      : commentary.say('replay.lost');
    return html`<li part="bet${isSettled ? (paid ? ' won' : ' lost') : ''}" data-silk=${bet.hand}>
      <span
        ><small>${freshText(commentary.stage(bet.stage as BettingStage))}</small>
        ${freshText(commentary.say('replay.bet', terms))}</span
      >
      <b>${freshText(isSettled ? result : '')}</b>
    </li>`;
  }

  const paid = winMinor ?? bets.reduce((sum, bet) => sum + paidOn(bet), 0);
  const totals = { amount: money(paid), stake: money(totalStakeMinor(bets)) };
  return html`<div part="bets">
    ${
      bets.length
        ? html`<p>
              <b id="bets">${commentary.say('replay.bets')}</b>
              <span
                >${freshText(isSettled ? words.say(paid ? 'result.returned' : 'result.lost', totals) : '')}</span
              >
            </p>
            <ol role="list" aria-labelledby="bets">
              ${bets.map(renderBet)}
            </ol>`
        : html`<p>${commentary.say('replay.noBets')}</p>`
    }
  </div>`;
}
