// Finds where each hand begins in a history. A history is a poker site's text, JSON in the Open Hand
// History format (OHH), or TOML in the Poker Hand History format (PHH).

import { HandText } from './hand-text.js';
import { forEachLine } from './lines.js';
import { PHH_KEY } from './phh.js';
import { isChat, isMarker, MAX_LINE_LENGTH, SITES, type Site } from './sites.js';

/** The text of one hand, from its first line up to the start of the next hand. */
export interface FoundHand {
  readonly format: 'phh' | 'ohh' | 'unsupported' | Site;
  /** For PHH, this is the name of the hand's TOML table. For an unsupported hand, it names the site. */
  readonly label: string | undefined;
  readonly text: HandText;
}

/**
 * Each pattern matches the first line of a hand from a poker site that we do not support. We look for
 * these sites so that the error can name them, and so that their hands are not misread as PokerStars.
 */
const UNSUPPORTED_SITES: readonly [RegExp, string][] = [
  [/^(?:Full Tilt Poker|FullTiltPoker) Game #\d/, 'Full Tilt'],
  [/^\*+ (?:888poker|Cassava|Pacific) (?:Snap Poker )?Hand History/i, '888poker'],
  [/^\*+ Hand History for Game/i, 'partypoker'],
  [/^(?:Ignition|Bovada|Bodog)\S* Hand #\d/, 'Ignition or Bovada'],
  [/^CoinPoker Hand #\d/, 'CoinPoker'],
  [/^(?:Game )?Hand #\d+ - .*Hold'?em/, 'Winning Poker Network'],
  [/^<game gamecode=/, 'iPoker'],
];
/** The first line of any site's hand matches this. We test it first, because it is one quick test. */
const MAY_BE_HEADER = /#|Hand History|<game /i;
const TOML_TABLE = /^\[\[? *(?:"([^"]*)"|'([^']*)'|([\w.-]+)) *\]\]?\s*(?:#.*)?$/;
/** In PHH, a name that starts with `_` holds the user's own data, as in `[_meta]` or `[1._notes]`. */
const USER_TABLE = /(?:^|\.)_/;
const OHH_START = /(?=["“]ohh["”]\s*:\s*(?:\{|$))/;
/** Matches a line of TOML that is a comment, an item of a list, or a field. */
const TOML_LINE = /^(?:[#'"]|\w+\s*=)/;

/** Takes the lines of a history in order, and finds where each hand begins. */
class HandSplitter {
  readonly hands: FoundHand[] = [];
  #hand: FoundHand | undefined;
  /** The name of the latest TOML table. It starts a hand only when a PHH field follows it. */
  #table: string | undefined;
  /**
   * Holds a text that appears only once in a hand, so finding it again means that a new hand has begun.
   * It is the name of the hand's first PHH field, or a site's line such as `*** HOLE CARDS ***`.
   */
  #oncePerHand: string | undefined;

  read(line: string, number: number): void {
    if (OHH_START.test(line) && !isChat(line)) return this.#readOhhStarts(line, number);
    // Do not search JSON for other formats. A player's name could look like a site's first line.
    const isJson = this.#hand?.format === 'ohh' && /^["{}]/.test(line);
    if (!isJson) this.#findStart(line);

    const hand = this.#hand;
    if (!hand || (hand.format === 'phh' && this.#table !== undefined)) return;
    const isTooLong = typeof hand.format === 'object' && line.length > MAX_LINE_LENGTH;
    if (!isTooLong || !hand.text.lines.length) hand.text.add(line, number);
  }

  #begin(format: FoundHand['format'], label?: string, oncePerHand?: string): HandText {
    this.#hand = { format, label, text: new HandText() };
    this.hands.push(this.#hand);
    this.#oncePerHand = oncePerHand;
    this.#table = undefined;
    return this.#hand.text;
  }

  /** Compact JSON can have several hands on one line. */
  #readOhhStarts(line: string, number: number): void {
    for (const part of line.split(OHH_START)) {
      if (OHH_START.test(part)) this.#begin('ohh').add(part, number);
      else if (this.#hand?.format === 'ohh') this.#hand.text.add(part, number);
    }
  }

  #findStart(line: string): void {
    let match;
    if ((match = PHH_KEY.exec(line))) {
      this.#readPhhKey(match[1]!);
    } else if ((match = TOML_TABLE.exec(line))) {
      this.#table = match[1] ?? match[2] ?? match[3];
    } else if (MAY_BE_HEADER.test(line) && !isChat(line)) {
      // A comment or value inside a PHH hand may quote a site's first line. That starts no new hand.
      if (this.#hand?.format === 'phh' && TOML_LINE.test(line)) return;
      const site = SITES.find(({ header }) => header.test(line));
      const name = UNSUPPORTED_SITES.find(([header]) => header.test(line))?.[1];
      if (site || name) this.#begin(site ?? 'unsupported', name);
    } else if (SITES.some(({ preflopMarker }) => isMarker(line, preflopMarker))) {
      if (!this.#hand || this.#oncePerHand) this.#begin('unsupported');
      this.#oncePerHand = line;
    }
  }

  #readPhhKey(key: string): void {
    const table = this.#table;
    // A note between a site's hands could look like a PHH field, as in `hand = bad luck`. So after a
    // hand in another format, only the field `variant` starts a PHH hand.
    if (this.#hand && this.#hand.format !== 'phh') {
      if (key === 'variant') this.#begin('phh', table, key);
    } else if (!this.#hand || table !== undefined || key === this.#oncePerHand) {
      this.#begin('phh', table, key);
    }
  }
}

/** A TOML table such as `[_meta]` may use PHH's field names. It is a hand only if it has actions. */
const isUserData = ({ format, label = '', text }: FoundHand): boolean =>
  format === 'phh' &&
  USER_TABLE.test(label) &&
  !text.lines.some((line) => PHH_KEY.exec(line)?.[1] === 'actions');

/** Splits a history into its hands, in one pass. Any text before the first hand is left out. */
export function* splitHands(history: string): Generator<void, FoundHand[]> {
  const splitter = new HandSplitter();
  yield* forEachLine(history, (line, number) => splitter.read(line, number));
  return splitter.hands.filter((hand) => !isUserData(hand));
}
