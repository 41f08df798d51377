import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { cssVariables } from '../../templates/css-variables.js';
import { freshText } from '../../templates/fresh-text.js';
import { FILTERS, listHands, summarise, type Filter } from './hand-summaries.js';
import { cardSymbol, type ReplayLanguage } from './replay-language.js';

const VISIBLE_ROWS = 5;
/** This many rows are rendered beyond each end of the visible ones, for fast scrolling. */
const SPARE_ROWS = 12;

function renderSummary(record: unknown, words: ReplayLanguage): TemplateResult {
  const hand = summarise(record);
  if (!hand) return html`<i>${words.say('replay.picker.unreadable')}</i>`;
  const pot = hand.pot ? `${words.say('replay.pot')} ${words.amount(hand.pot, hand)}` : '';
  return html`<span class="hero-cards" dir="ltr">
      ${hand.heroCards.map((card) => html`<b data-suit=${card[1]!}>${freshText(cardSymbol(card))}</b>`)}
    </span>
    <span>${freshText(pot)}</span>
    <small>${freshText(hand.hasShowdown ? words.say('replay.picker.showdown') : '')}</small>`;
}

/** The list of a session's hands. It renders only the rows near the visible ones. */
export class Picker implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onPick: (index: number) => void;
  #records: readonly unknown[] = [];
  #filter: Filter = 'all';
  /** The indexes of the listed hands, in order. */
  #listed: readonly number[] = [];
  #chosen = -1;
  /** The position in the list of the first visible row. */
  #top = 0;
  /**
   * The list's element, and the row to which it is scrolled. The row is stored here, because
   * reading the scroll position would force a layout.
   */
  #scrolled: { list?: Element; top: number } = { top: 0 };

  constructor(host: ReactiveElement, onPick: (index: number) => void) {
    this.#host = host;
    this.#onPick = onPick;
    host.addController(this);
  }

  hostConnected(): void {
    // An element loses its scroll position when it is moved.
    this.#scrolled.top = 0;
  }

  hostUpdated(): void {
    const list = this.#host.renderRoot.querySelector('[role=listbox]');
    if (!list) return;
    const top = list === this.#scrolled.list ? this.#scrolled.top : 0;
    if (top !== this.#top) list.scrollTop = (this.#top * list.scrollHeight) / this.#rowCount;
    this.#scrolled = { list, top: this.#top };
  }

  render(records: readonly unknown[], chosen: number, words: ReplayLanguage): TemplateResult {
    if (records !== this.#records) this.#list(records, this.#filter);
    if (chosen !== this.#chosen) this.#scrollTo(this.#listed.indexOf((this.#chosen = chosen)));
    const first = Math.max(0, this.#top - SPARE_ROWS);
    const rendered = this.#listed.slice(first, this.#top + VISIBLE_ROWS + SPARE_ROWS);
    const count = (value: number): string => words.game.number(value);
    const heading = { number: count(chosen + 1), count: count(records.length) };
    const row = (index: number, offset: number): TemplateResult =>
      html`<div
        role="option"
        id="hand-${index}"
        aria-selected=${index === chosen}
        aria-posinset=${first + offset + 1}
        aria-setsize=${this.#listed.length}
        ${cssVariables({ row: first + offset })}
        @click=${() => this.#pick(index)}
      >
        <small>${freshText(count(index + 1))}</small> ${renderSummary(records[index], words)}
      </div>`;
    const sizes = { rows: this.#rowCount, 'visible-rows': Math.min(VISIBLE_ROWS, records.length) };
    return html`<div part="picker" class="panel" ${cssVariables(sizes)}>
      <p>
        <b>${freshText(words.say('replay.picker.chosen', heading))}</b>
        <select aria-label=${words.say('replay.picker.filter')} @change=${this.#onFilter}>
          ${FILTERS.map(
            (filter) =>
              html`<option value=${filter} ?selected=${filter === this.#filter}>
                ${words.say(`replay.picker.${filter}`)}
              </option>`,
          )}
        </select>
      </p>
      ${
        this.#listed.length
          ? html`<div
              role="listbox"
              tabindex="0"
              aria-label=${words.say('replay.picker')}
              aria-activedescendant=${rendered.includes(chosen) ? `hand-${chosen}` : nothing}
              @scroll=${this.#onScroll}
              @keydown=${this.#onKey}
            >
              ${repeat(rendered, (index) => index, row)}
            </div>`
          : html`<p class="none">${words.say('replay.picker.none')}</p>`
      }
    </div>`;
  }

  get #rowCount(): number {
    return Math.max(this.#listed.length, Math.min(VISIBLE_ROWS, this.#records.length));
  }

  #list(records: readonly unknown[], filter: Filter): void {
    // A framework may pass a new array of the same hands on every render. The list must not scroll
    // in that case.
    if (filter !== this.#filter || records.length !== this.#records.length) {
      this.#top = 0;
      // Sorted hands start at the biggest pot. Other lists start at the chosen hand.
      if (filter !== 'biggest') this.#chosen = -1;
    }
    this.#records = records;
    this.#filter = filter;
    this.#listed = listHands(records, filter);
  }

  /** Scrolls as little as it can to bring a row into view. */
  #scrollTo(position: number): void {
    if (position < 0) return;
    this.#top = Math.min(position, Math.max(this.#top, position - VISIBLE_ROWS + 1));
  }

  #pick(index: number | undefined): void {
    if (index !== undefined && index !== this.#chosen) this.#onPick(index);
  }

  readonly #onFilter = (event: Event): void => {
    this.#list(this.#records, (event.target as HTMLSelectElement).value as Filter);
    this.#host.requestUpdate();
  };

  readonly #onScroll = (event: Event): void => {
    const { scrollTop, scrollHeight } = event.target as Element;
    const top = Math.round((scrollTop / scrollHeight) * this.#rowCount);
    if (top === this.#top) return;
    this.#top = this.#scrolled.top = top;
    this.#host.requestUpdate();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const at = this.#listed.indexOf(this.#chosen);
    const target = {
      ArrowUp: at - 1,
      ArrowDown: at + 1,
      PageUp: at - VISIBLE_ROWS,
      PageDown: at + VISIBLE_ROWS,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#pick(this.#listed[Math.max(0, Math.min(target, this.#listed.length - 1))]);
  };
}
