import type { PropertyValues, ReactiveController } from 'lit';
import type { HedgeElement } from '../../element/hedge-element.js';
import { isHedgeError } from '../../errors/hedge-error.js';
import { parseBoard, parseHands } from '../../poker/cards.js';
import { childHistoryOf } from './child-history.js';
import { fetchHistory } from './fetch-history.js';
import { readHistory, type Reading } from './read-history.js';
import { handAt, handOfCards, handOfRecord, type ReplayedHand } from './replayed-hand.js';

export interface SourceHost extends HedgeElement {
  readonly record: unknown;
  readonly src: string;
  readonly hands: unknown;
  readonly board: unknown;
  readonly index: number;
  readonly picker: boolean;
}

/** A history from a URL or from text. Once it is read, `records` returns its hands or throws its error. */
interface History {
  readonly input: string;
  readonly given: string;
  records?: () => unknown[];
}

const INPUTS = ['record', 'src', 'hands', 'board', 'index'];

/**
 * Finds the hand that a replay should show. It uses the first of these that is set: `record`,
 * `src`, `hands`, or a history in a child element.
 */
export class HandSource implements ReactiveController {
  /** The last valid hand. It is kept after invalid input, unless that comes from `src` or the picker. */
  hand: ReplayedHand | null = null;
  /** All the hands of the history, readable or not. */
  records: readonly unknown[] = [];
  /** The error message, if the current input is invalid. */
  problem: string | undefined;
  isLoading = false;

  readonly #host: SourceHost;
  #observer: MutationObserver | undefined;
  #isStale = true;
  #history: History | undefined;

  constructor(host: SourceHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#readAgain);
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#host.ownerDocument.addEventListener('DOMContentLoaded', this.#readAgain);
    // The children may have changed while nothing observed them.
    this.#isStale = true;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#host.ownerDocument.removeEventListener('DOMContentLoaded', this.#readAgain);
  }

  /** Reads the hand again if any of the inputs has changed. */
  read(changed: PropertyValues): void {
    if (!this.#isStale && !INPUTS.some((name) => changed.has(name))) return;
    this.#isStale = false;
    this.isLoading = false;
    this.problem = undefined;
    this.records = [];
    const hand = this.#readHand();
    if (hand !== undefined) this.hand = hand;
  }

  readonly #readAgain = (): void => {
    this.#isStale = true;
    this.#host.requestUpdate();
  };

  /** Returns `null` if there is no hand to show, and `undefined` to keep the previous hand. */
  #readHand(): ReplayedHand | null | undefined {
    const { record, src, hands, board } = this.#host;
    if (this.#history?.input === 'src' && (record || !src)) this.#history = undefined;
    if (record) {
      if (typeof record === 'string') return this.#readHistory('record', record, readHistory);
      if (Array.isArray(record)) return this.#choose('record', record, () => record);
      return this.#check('record', record, () => handOfRecord(record));
    }
    // If `src` fails, remove the previous hand. Otherwise the viewer would think that it came from
    // the new file.
    if (src) return this.#readHistory('src', src, fetchHistory) ?? null;
    const dealt = this.#check('hands', hands, () => parseHands(hands));
    const cards = this.#check('board', board, () => parseBoard(board));
    if (!dealt || !cards) return undefined;
    if (dealt.length) return this.#check('board', board, () => handOfCards(dealt, cards));

    const child = childHistoryOf(this.#host);
    const { ownerDocument, nextSibling } = this.#host;
    // While the page is loading, the HTML parser may have read only part of the child.
    if (!child?.text || (ownerDocument.readyState === 'loading' && !nextSibling)) return null;
    return this.#readHistory(child.tag, child.text, readHistory);
  }

  #readHistory(
    input: string,
    given: string,
    read: (given: string) => Reading,
  ): ReplayedHand | null | undefined {
    if (this.#history?.input !== input || this.#history.given !== given) {
      const history: History = { input, given };
      const reading = read(given);
      this.#history = history;
      if (typeof reading === 'function') history.records = reading;
      else {
        void reading.then((records) => {
          history.records = records;
          if (history === this.#history) this.#readAgain();
        });
      }
    }
    const { records } = this.#history;
    this.isLoading = !records;
    return records ? this.#choose(input, given, records) : null;
  }

  #choose(
    input: string,
    given: unknown,
    records: () => unknown[],
  ): ReplayedHand | null | undefined {
    const { index, picker } = this.#host;
    const hand = this.#check(input, given, () => handAt((this.records = records()), index));
    // The picker marks the chosen hand. If that hand is invalid, do not keep showing the last one.
    return picker ? (hand ?? null) : hand;
  }

  /** Validates an input as the host does, and also keeps the error message for display. */
  #check<Value>(name: string, given: unknown, read: () => Value): Value | undefined {
    return this.#host.check(name, given, () => {
      try {
        return read();
      } catch (error) {
        if (isHedgeError(error)) this.problem = error.message;
        throw error;
      }
    });
  }
}
