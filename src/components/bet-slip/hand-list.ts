import { html, nothing, type TemplateResult } from 'lit';
import { describeOdds } from '../../i18n/describe-odds.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';
import { cardsText, groupedCardsText } from '../card/card-text.js';
import { factsInGame, type HandFacts } from '../hand/hand-facts.js';
import { signedAmount } from '../hand/signed-amount.js';
import { runnerNumber } from './runner-number.js';

type PlaceBet = (hand: number, stakeMinor: number) => void;

function renderPosition(
  words: GameLanguage,
  facts: HandFacts,
  isBlocked: boolean,
  bet: (stakeMinor: number) => void,
): unknown {
  const { netMinor, coverMinor, currency, status } = facts;
  if (netMinor === undefined || status === 'dead') return nothing;
  const cover =
    coverMinor && words.say('hand.cover', { amount: words.money(coverMinor, currency) });
  return html`<p class="position">
    ${signedAmount(netMinor, words.signedMoney(netMinor, currency))}
    <small>${freshText(words.say('hand.ifWins'))}</small>
    ${cover ? html`<button class="quiet cover" part="cover" tabindex="0" aria-disabled=${isBlocked} data-bet="cover" @click=${() => bet(coverMinor)}>${freshText(cover)}</button>` : nothing}
  </p>`;
}

function renderHand(
  words: GameLanguage,
  facts: HandFacts,
  index: number,
  { names, blockedBy }: GameSnapshot,
  placeBet: PlaceBet,
): TemplateResult {
  const { cards, holding, closedBecause, outs } = facts;
  const name = words.runner(index, names[index]);
  const story = [...describeOdds(words, facts), ...holding, closedBecause].filter(Boolean);
  return html`<li>
    ${runnerNumber(index)}
    <p>
      <b><bdi>${freshText(name)}</bdi></b>
      <span role="img" aria-label=${words.cards(cards)}>${cardsText(cards)}</span>
      <small>${freshText(story.join(' · '))}</small>
      ${
        outs.length
          ? html`<small
              >${freshText(words.say('hand.outs', { count: words.number(outs.length) }))}
              <span role="img" aria-label=${words.cards(outs)}
                >${groupedCardsText(outs)}</span
              ></small
            >`
          : nothing
      }
    </p>
    ${renderPosition(words, facts, !!blockedBy, (stakeMinor) => placeBet(index, stakeMinor))}
  </li>`;
}

/** Renders everything that is known of each hand, because a small hand leaves some of it out. */
export function renderHands(
  words: GameLanguage,
  game: GameSnapshot,
  showsPotentialWins: boolean,
  placeBet: PlaceBet,
): unknown {
  const hands = game.table.hands.map((_, index) =>
    factsInGame(words, game, index, showsPotentialWins),
  );
  if (!hands[0]?.cards.length) return nothing;
  return html`<ul part="slip-hands" aria-label=${words.say('table.label')}>
    ${hands.map((facts, index) => renderHand(words, facts, index, game, placeBet))}
  </ul>`;
}
