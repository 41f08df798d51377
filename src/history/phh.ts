import { parse, TomlError } from 'smol-toml';
import { MAX_HANDS } from '../input/hand-limits.js';
import { quote } from '../input/text.js';
import { readCurrencyCode, round } from './amounts.js';
import type { Player } from './betting.js';
import { listField, textOf, type Fields } from './fields.js';
import { HandBuilder } from './hand-builder.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';
import type { HandText } from './hand-text.js';
import { straightenQuotes } from './lines.js';
import { affordable, PhhActionReader } from './phh-actions.js';
import { refuse } from './refuse.js';

// PHH is a TOML format. Its specification is at github.com/uoftcprg/phh-std.

/**
 * Matches a line that sets a well-known field. Such a line distinguishes a hand from the text
 * around it.
 */
export const PHH_KEY =
  /^["']?(variant|antes|ante_trimming_status|blinds_or_straddles|starting_stacks|actions|players|hand)["']?\s*=/;

const HOLD_EM = ['NT', 'FT', 'PT'];
const OTHER_GAMES = new Map([
  ['NS', "short-deck Hold'em"],
  ['PO', 'Omaha'],
  ['FO/8', 'Omaha high-low'],
  ['F7S', 'seven-card stud'],
  ['F7S/8', 'seven-card stud high-low'],
  ['FR', 'razz'],
  ['N2L1D', 'deuce-to-seven single draw'],
  ['F2L3D', 'deuce-to-seven triple draw'],
  ['FB', 'badugi'],
]);

/** Returns the fields, or the error if the lines are not valid TOML. */
function parseToml(lines: readonly string[]): Fields | TomlError {
  try {
    return parse(lines.map(straightenQuotes).join('\n'), { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}

function readFields(text: HandText): Fields {
  const { lines } = text;
  const result = parseToml(lines);
  if (!(result instanceof TomlError)) return result;
  const index = Math.min(result.line, lines.length) - 1;
  // If no field follows the invalid line, that line may be prose after a complete hand.
  if (!lines.slice(index).some((line) => PHH_KEY.test(line))) {
    const beforeProse = parseToml(lines.slice(0, index));
    if (!(beforeProse instanceof TomlError)) return beforeProse;
  }
  text.current = index;
  return refuse(`${result.message.split('\n')[0]}.`);
}

function checkVariant(variant: unknown): void {
  if (typeof variant !== 'string') refuse(`The variant is missing: expected 'NT' or 'FT'.`);
  const code = variant.trim().toUpperCase();
  if (HOLD_EM.includes(code)) return;
  const game = OTHER_GAMES.get(code) ?? 'another game';
  refuse(`The variant ${quote(variant)} is ${game}, not Texas Hold'em ('NT' or 'FT').`);
}

/** Reads a list of amounts. An amount that is unknown or cannot be read is `null`. */
function readAmounts(
  name: string,
  list: unknown,
  text: HandText,
  hand: HandBuilder,
): (number | null)[] {
  const findLine = (): number => text.lines.findIndex((line) => line.startsWith(name));
  return text.readValue(findLine, () => {
    if (!Array.isArray(list)) {
      if (list !== undefined) hand.dropBetting(`${name} is ${quote(list)}: expected a list.`);
      return [];
    }
    // PHH writes `inf` for a stack that is not known.
    const isUnknown = (item: unknown): boolean => item === Infinity && name.endsWith('_stacks');
    return list.map((item) => (isUnknown(item) ? null : hand.readAmount(item)));
  });
}

function seatPlayers(fields: Fields, text: HandText, hand: HandBuilder): void {
  const names = listField(fields, 'players');
  const stacks = readAmounts('starting_stacks', listField(fields, 'starting_stacks'), text, hand);
  const count = stacks.length || names.length;
  if (names.length && names.length !== count) {
    refuse(`There are ${names.length} players for ${count} starting_stacks: expected one each.`);
  }
  // A hand that someone typed may have neither list. Seats that get no cards are dropped later.
  for (let seat = 0; seat < (count || MAX_HANDS); seat++) {
    hand.seat(textOf(names[seat]) || `Player ${seat + 1}`, stacks[seat] ?? null);
  }
}

/** PHH has no actions for antes and blinds. It lists their amounts, starting at the small blind. */
function postForcedBets(
  fields: Fields,
  players: readonly Player[],
  text: HandText,
  hand: HandBuilder,
): void {
  // With two players, the lists are in reverse order, because the button posts the small blind.
  const posters = players.length === 2 ? [...players].reverse() : players;
  const amountsIn = (name: string): (number | null)[] => {
    const value = fields[name];
    const list = typeof value === 'number' ? posters.map(() => value) : value;
    // PokerKit writes a negative amount for a blind that a new player posts out of turn.
    const unsigned = (item: unknown): unknown => (typeof item === 'number' ? Math.abs(item) : item);
    return readAmounts(name, Array.isArray(list) ? list.map(unsigned) : list, text, hand);
  };
  const post = (type: 'ante' | 'blind', amounts: readonly (number | null)[]): void =>
    posters.forEach((player, position) => {
      const index = players.length === 2 ? position : hand.players.indexOf(player);
      const amount = affordable(player, amounts[index] ?? 0);
      if (amount) hand.act(player, type, amount);
    });

  const blinds = amountsIn('blinds_or_straddles');
  const [small = 0, big = 0] = blinds;
  hand.bigBlind = small === null || big === null ? null : Math.max(small, big) || null;
  post('ante', amountsIn('antes'));
  post('blind', blinds);
}

function readActions(fields: Fields, text: HandText, hand: HandBuilder): void {
  const actions = listField(fields, 'actions');
  if (!actions.length) refuse('The actions are missing: expected the deal and the betting.');
  const dealtTo = new Set(actions.map((action) => /^d\s+dh\s+p(\d+)/.exec(textOf(action))?.[1]));
  const players = hand.players.filter((_, index) => dealtTo.has(String(index + 1)));
  hand.button = players.at(-1);
  postForcedBets(fields, players, text, hand);

  const reader = new PhhActionReader(hand);
  actions.forEach((action, index) => {
    const findLine = (): number => {
      const wanted = textOf(action);
      const earlier = actions.slice(0, index).filter((other) => textOf(other).includes(wanted));
      return wanted ? text.indexOf(wanted, earlier.length) : -1;
    };
    text.readValue(findLine, () => reader.read(action));
  });
  reader.finish();
}

/** Takes the result from `winnings`, or else from `finishing_stacks`. A hand may have neither. */
function readWinnings(fields: Fields, text: HandText, hand: HandBuilder): void {
  const winnings = readAmounts('winnings', fields.winnings, text, hand);
  const finishing = readAmounts('finishing_stacks', fields.finishing_stacks, text, hand);
  const amounts = hand.players.map(({ stack, paid, isDealtIn }, index) => {
    if (!isDealtIn) return 0;
    if (winnings.some(Boolean)) return winnings[index] ?? null;
    const end = finishing[index] ?? null;
    const isKnown = hand.isBettingKnown && stack !== null && end !== null;
    return isKnown ? Math.max(0, round(end - stack + paid)) : null;
  });
  hand.players.forEach((player, index) => hand.collect(player, amounts[index] ?? null));
}

function readHand(text: HandText, id: string): HandRecord {
  const fields = readFields(text);
  checkVariant(fields.variant);
  const hand = new HandBuilder(text);
  hand.currency = readCurrencyCode(fields.currency);
  seatPlayers(fields, text, hand);
  readActions(fields, text, hand);
  hand.returnUncalledBet();
  if (hand.isOver) readWinnings(fields, text, hand);
  return hand.finish(id);
}

/** Reads the `hand` field on its own, so that a hand with invalid TOML elsewhere still has an id. */
function idOf({ lines }: HandText): string {
  const line = lines.find((candidate) => PHH_KEY.exec(candidate)?.[1] === 'hand') ?? '';
  const number = /=\s*([\w-]{1,60})/.exec(line)?.[1];
  const fields = parseToml([line]);
  if (fields instanceof TomlError) return number ?? '';
  return typeof fields.hand === 'string' ? fields.hand.trim() : (number ?? '');
}

/** Reads one PHH hand. `defaultId` is used if the hand has no `hand` field. */
export function readPhhHand(text: HandText, defaultId: string): HandRecord | UnreadableHand {
  const id = idOf(text) || defaultId;
  return text.recordOrError(id, () => readHand(text, id));
}
