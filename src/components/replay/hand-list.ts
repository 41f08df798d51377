import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { positionsOf } from '../../history/positions.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { partNames } from '../../templates/part-names.js';
import type { Commentary } from './commentary.js';
import type { HandSnapshot } from './hand-snapshots.js';
import { positionName } from './player-names.js';

/** One player's line in the list. */
interface Row {
  readonly snapshot: HandSnapshot;
  readonly player: number;
  readonly position: string;
  readonly commentary: Commentary;
  readonly hasArt: boolean;
}

function renderCards({ snapshot, player, commentary, hasArt }: Row): TemplateResult {
  const { cards, lane } = snapshot.seats[player]!;
  const shown = cards ?? (lane === undefined ? [] : [FACE_DOWN, FACE_DOWN]);
  // Each card gets a new element, so that it does not play its own flip animation. That animation
  // would not follow the replay's time after a seek.
  const card = (name: string): unknown =>
    keyed(
      name,
      html`<hedge-card exportparts="card, card-face, card-back" card=${name}></hedge-card>`,
    );
  return html`<span class="cards">
    ${hasArt ? shown.map(card) : html`<span class="unseen">${freshText(commentary.words.cards(shown))}</span>`}
  </span>`;
}

function renderShare({ snapshot, player, commentary }: Row, status: string): unknown {
  const { share, hasWon } = snapshot.seats[player]!;
  // A status normally replaces the share, but the winners of a split pot show both.
  if (share === null || (status && !(hasWon && share < 100))) return nothing;
  return html`<b part="share" aria-hidden="true">${freshText(commentary.words.chance(share))}</b
    ><span class="unseen">${freshText(commentary.share(share))}</span>`;
}

const renderStatus = (status: string): unknown =>
  status ? html`<span part="status">${freshText(status)}</span>` : nothing;

/** Renders the position, the stack, and the latest action or the status. */
function renderMoney(row: Row, status: string): TemplateResult {
  const { snapshot, player, position, commentary } = row;
  const { money, language } = commentary;
  const stack = money.stack(snapshot, player);
  const won = money.winnings(snapshot, player);
  const action = status ? '' : money.latestAction(snapshot, player);
  const isBet = !!action && (snapshot.chips.bets[player]! > 0 || snapshot.chips.allIn[player]);
  return html`${
      position
        ? html`<abbr part="position" title=${positionName(position, language)}
            >${freshText(position)}</abbr
          >`
        : nothing
    }
    ${
      stack
        ? html`<span class="unseen">${commentary.say('replay.stack')}</span
            ><bdi part="stack">${freshText(stack)}</bdi>`
        : nothing
    }
    <span class="latest">
      ${renderStatus(status)}
      ${won ? html`<b dir="ltr">${freshText(`+${money.amount(won)}`)}</b>` : nothing}
      ${action ? html`<span part="last-action" class=${isBet ? 'bet' : ''}>${freshText(action)}</span>` : nothing}
    </span>`;
}

function renderRow(row: Row): TemplateResult {
  const { snapshot, player, commentary } = row;
  const { lane, folded, share, hasWon } = snapshot.seats[player]!;
  const { actions, hero } = commentary.hand;
  const name = commentary.name(player);
  const status = commentary.status(snapshot, player);
  const isActing = snapshot.toAct === player;
  const heroLabel = player === hero && commentary.say('replay.hero');
  const heroTag = heroLabel && heroLabel !== name ? html`<small>${heroLabel}</small>` : nothing;
  const details = html`${renderCards(row)}
    <span class="standing">
      ${actions.length ? nothing : renderStatus(status)} ${renderShare(row, status)}
    </span>
    ${actions.length ? renderMoney(row, status) : nothing}`;
  if (lane === undefined) {
    return html`<li
      part="player${folded ? ' folded' : ''}"
      class=${partNames('', { folded, acting: isActing })}
    >
      <span class="name"><bdi>${freshText(name)}</bdi>${heroTag}</span> ${details}
    </li>`;
  }
  const { state } = snapshot.race.runners[lane]!;
  const standing = folded ? 'folded' : state === 'out' ? 'beaten' : state;
  return html`<li
    part="hand runner-${lane + 1} ${standing}"
    class="${standing}${isActing ? ' acting' : ''}"
    data-silk=${lane}
  >
    <b class="number" aria-hidden="true">${lane + 1}</b>
    <span class="name"><bdi part="hand-name">${freshText(name)}</bdi>${heroTag}</span> ${details}
    <span part="holding">${freshText(commentary.holding(snapshot, player))}</span>
    <i class="bar" ${cssVariables({ share: share ?? (hasWon ? 100 : 0) })}></i>
  </li>`;
}

/**
 * Renders the list under the race, with each runner's name, cards and share of the pot. If the hand
 * has betting, the list has every player, with their position, stack and latest action.
 */
export function renderHands(
  snapshot: HandSnapshot,
  commentary: Commentary,
  hasArt: boolean,
): TemplateResult {
  const hasBetting = commentary.hand.actions.length > 0;
  const count = snapshot.race.runners.length;
  const positions = positionsOf(commentary.hand);
  const layout: Record<string, boolean> = hasBetting
    ? { seats: true }
    : { four: count === 4, 'over-four': count > 4, 'over-six': count > 6 };
  return html`<ol
    part="hands"
    role="list"
    class=${partNames('', layout)}
    aria-label=${commentary.words.say('table.label')}
  >
    ${snapshot.seats.map(({ lane }, player) =>
      hasBetting || lane !== undefined
        ? renderRow({ snapshot, player, position: positions[player]!, commentary, hasArt })
        : nothing,
    )}
  </ol>`;
}
