import { isHedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';

/** The lines of one hand. It adds a line number to a reader's errors and warnings. */
export class HandText {
  readonly lines: string[] = [];
  /** The index of the line that is being read. */
  current: number | undefined;
  #findCurrent: (() => number) | undefined;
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

  /**
   * Calls `read` for a value from TOML or JSON, whose parsers keep no positions. `findLine` returns
   * the index of the value's line. It is a search, so it is called only if there is a problem.
   */
  readValue<T>(findLine: () => number, read: () => T): T {
    this.#findCurrent = findLine;
    const result = read();
    this.#findCurrent = undefined;
    return result;
  }

  /** Returns the index of the line that holds `text`, after skipping some occurrences, or -1. */
  indexOf(text: string, skipped = 0): number {
    let seen = 0;
    return this.lines.findIndex((line) => (seen += line.split(text).length - 1) > skipped);
  }

  /** Puts the line that is being read before a message. The default is the hand's first line. */
  withLine(message: string): string {
    const index = this.current ?? this.#findCurrent?.() ?? -1;
    const line = index < 0 ? '' : `, ${quote(this.lines[index])}`;
    return `Line ${this.#lineNumbers[Math.max(index, 0)]}${line}: ${message}`;
  }

  /** Returns the record from `read`, or the reason why `read` refused the hand. */
  recordOrError(id: string, read: () => HandRecord): HandRecord | UnreadableHand {
    try {
      return read();
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      return { id, error: this.withLine(error.message) };
    }
  }
}
