import { PHH_KEY } from './phh.js';
import { HOLE_CARDS, isChat, POKERSTARS_HEADER } from './pokerstars.js';

/** The lines of one hand, with whatever follows them before the next. */
export interface HandText {
  readonly format: 'phh' | 'pokerstars' | 'other';
  /** The name of a PHH table, or what kind of history an `other` one is. */
  readonly label: string | undefined;
  /** The number of its first line in the whole text, from 1. */
  readonly firstLine: number;
  readonly lines: string[];
}

/** The first lines of other sites' hands. Some of these formats could be misread as PokerStars. */
const OTHER_SITES: readonly [RegExp, string][] = [
  [/^Poker Hand #\w+:/, 'GGPoker'],
  [/^(?:Full Tilt Poker|FullTiltPoker) Game #\d/, 'Full Tilt'],
  [/^\*+ (?:888poker|Cassava|Pacific) (?:Snap Poker )?Hand History/i, '888poker'],
  [/^\*+ Hand History for Game/i, 'partypoker'],
  [/^Winamax Poker - /, 'Winamax'],
  [/^(?:Ignition|Bovada|Bodog)\S* Hand #\d/, 'Ignition or Bovada'],
  [/^(?:Game )?Hand #\d+ - .*Hold'?em/, 'Winning Poker Network'],
  [/^<game gamecode=/, 'iPoker'],
  [/^\{?\s*"ohh"\s*:/, 'Open Hand History'],
];
const TOML_TABLE = /^\[\[? *(?:"([^"]*)"|'([^']*)'|([\w.-]+)) *\]\]?\s*(?:#.*)?$/;

/** Finds where each hand begins, in one pass. Words before the first hand are left out. */
export function splitHands(lines: readonly string[]): HandText[] {
  const hands: HandText[] = [];
  /** The name of the latest TOML table. It starts a hand only when a PHH field follows it. */
  let table: string | undefined;
  /** A line or field that each hand has only once. If it comes again, a new hand has begun. */
  let oncePerHand: string | undefined;

  lines.forEach((line, at) => {
    const begin = (format: HandText['format'], label?: string, first?: string): void => {
      hands.push({ format, label, firstLine: at + 1, lines: [] });
      oncePerHand = first;
      table = undefined;
    };
    const format = hands.at(-1)?.format;
    const key = PHH_KEY.exec(line)?.[1];
    const site = OTHER_SITES.find(([start]) => start.test(line))?.[1];
    const header = TOML_TABLE.exec(line);

    if (key) {
      // Only the key that every PHH hand has can end a hand of another format: prose may say "hand = ".
      const isNew =
        format === 'phh'
          ? table !== undefined || key === oncePerHand
          : !format || key === 'variant';
      if (isNew) begin('phh', table, key);
    } else if (header) table = header[1] ?? header[2] ?? header[3];
    else if (POKERSTARS_HEADER.test(line) && !isChat(line)) begin('pokerstars');
    else if (site) begin('other', site);
    else if (line === HOLE_CARDS) {
      if (!format || oncePerHand) begin('other');
      oncePerHand = line;
    }
    if (table === undefined || format !== 'phh') hands.at(-1)?.lines.push(line);
  });
  return hands;
}
