import { isHedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';

/** The lines of one hand. It adds a line number to any error that a reader throws. */
export class HandText {
  readonly lines: string[] = [];
  /** The index of the line that is being read. While it is unset, errors are about the whole hand. */
  current: number | undefined;
  readonly #lineNumbers: number[] = [];

  add(line: string, number: number): void {
    this.lines.push(line);
    this.#lineNumbers.push(number);
  }

  /** Calls `read` with each line from index `from` up to, but not including, index `to`. */
  readLines(from: number, to: number, read: (line: string) => void): void {
    for (this.current = from; this.current < to; this.current++) read(this.lines[this.current]!);
    this.current = undefined;
  }

  /** Points `current` at the line that holds `text`, after skipping some earlier occurrences. */
  pointAt(text: string, skipped = 0): void {
    let seen = 0;
    const index = this.lines.findIndex((line) => (seen += line.split(text).length - 1) > skipped);
    this.current = index < 0 ? undefined : index;
  }

  /** Returns the record from `read`, or the reason why `read` refused the hand. */
  recordOrError(id: string, read: () => HandRecord): HandRecord | UnreadableHand {
    try {
      return read();
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      const number = this.#lineNumbers[this.current ?? 0];
      const line = this.current === undefined ? '' : `, ${quote(this.lines[this.current])}`;
      return { id, error: `Line ${number}${line}: ${error.message}` };
    }
  }
}
