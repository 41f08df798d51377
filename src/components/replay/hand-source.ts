import type { PropertyValues, ReactiveController } from 'lit';
import type { HedgeElement } from '../../element/hedge-element.js';
import { isHedgeError } from '../../errors/hedge-error.js';
import { parseHandHistory } from '../../history/parse-hand-history.js';
import { parseBoard, parseHands } from '../../poker/cards.js';
import { fetchHistory } from './fetch-history.js';
import { handAt, handOfCards, handOfRecord, type ReplayedHand } from './replayed-hand.js';

export interface SourceHost extends HedgeElement {
  readonly record: unknown;
  readonly src: string;
  readonly hands: unknown;
  readonly board: unknown;
  readonly index: number;
}

const INPUTS = ['record', 'src', 'hands', 'board', 'index'];

/**
 * Finds the hand that a replay should show. It uses the first of these that is set: `record`,
 * `src`, `hands`, or a child `<script type="text/plain">`.
 */
export class HandSource implements ReactiveController {
  /** The last valid hand. It is kept after invalid input, unless that input comes from `src`. */
  hand: ReplayedHand | null = null;
  /** The error message, if the current input is invalid. */
  problem: string | undefined;
  isLoading = false;

  readonly #host: SourceHost;
  #observer: MutationObserver | undefined;
  #isStale = true;
  /** The file at `src`. Once the fetch ends, `records` returns its hands or throws its error. */
  #file: { readonly src: string; records?: () => unknown[] } | undefined;
  #script: { readonly text: string; readonly records: unknown[] } | undefined;

  constructor(host: SourceHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#readAgain);
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#host.ownerDocument.addEventListener('DOMContentLoaded', this.#readAgain);
    if (this.#scriptText() !== this.#script?.text) this.#isStale = true;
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
    const hand = this.#readHand();
    if (hand !== undefined) this.hand = hand;
  }

  readonly #readAgain = (): void => {
    this.#isStale = true;
    this.#host.requestUpdate();
  };

  /** Returns `null` if there is no hand to show, and `undefined` to keep the previous hand. */
  #readHand(): ReplayedHand | null | undefined {
    const { record, src, hands, board, index } = this.#host;
    if (record || !src) this.#file = undefined;
    if (record) {
      return this.#check('record', record, () => {
        const records = typeof record === 'string' ? parseHandHistory(record) : record;
        return Array.isArray(records) ? handAt(records, index) : handOfRecord(records);
      });
    }
    if (src) return this.#readFile(src, index);
    const dealt = this.#check('hands', hands, () => parseHands(hands));
    const cards = this.#check('board', board, () => parseBoard(board));
    if (!dealt || !cards) return undefined;
    if (!dealt.length) return this.#readScript(index);
    return this.#check('board', board, () => handOfCards(dealt, cards));
  }

  #readFile(src: string, index: number): ReplayedHand | null {
    if (this.#file?.src !== src) {
      const file: { src: string; records?: () => unknown[] } = { src };
      this.#file = file;
      const settle = (records: () => unknown[]): void => {
        file.records = records;
        if (file === this.#file) this.#readAgain();
      };
      fetchHistory(src).then(
        (records) => settle(() => records),
        (error: unknown) =>
          settle(() => {
            throw error;
          }),
      );
    }
    const records = this.#file.records;
    this.isLoading = !records;
    // Drop the previous hand, or the viewer would think that it came from the new file.
    return (records && this.#check('src', src, () => handAt(records(), index))) ?? null;
  }

  #readScript(index: number): ReplayedHand | null | undefined {
    const text = this.#scriptText();
    const { ownerDocument, nextSibling } = this.#host;
    // While the page is loading, the HTML parser may have read only part of the script.
    if (!text || (ownerDocument.readyState === 'loading' && !nextSibling)) return null;
    return this.#check('script', text, () => {
      if (this.#script?.text !== text) this.#script = { text, records: parseHandHistory(text) };
      return handAt(this.#script.records, index);
    });
  }

  #scriptText(): string | undefined {
    return this.#host.querySelector('script[type^="text/plain" i]')?.textContent?.trim();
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
