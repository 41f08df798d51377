// Validates each kind of input that a replay accepts, and converts it to one `ReplayedHand` type.

import { isRecord } from '../../data/is-record.js';
import { HedgeError } from '../../errors/hedge-error.js';
import { checkBets, checkSideBets } from '../../game/check-table.js';
import { DEFAULT_CURRENCY, parseCurrency } from '../../game/money.js';
import { combineBets } from '../../game/price.js';
import { BETTING_STAGES, type Bet, type Hand, type SideBet } from '../../game/table.js';
import { isHandOver } from '../../history/hand-end.js';
import {
  streetOf,
  STREETS,
  type ActionRecord,
  type HandRecord,
  type PlayerRecord,
} from '../../history/hand-record.js';
import { heroOf } from '../../history/hero.js';
import { refuse } from '../../history/refuse.js';
import { MAX_HANDS, MIN_HANDS } from '../../input/hand-limits.js';
import { parseName } from '../../input/names.js';
import { checkSize, quote } from '../../input/text.js';
import { checkFaceUp, FACE_DOWN, parseBoard, parseCards } from '../../poker/cards.js';
import { recordedWinnersOf, runnersOf } from './hand-outline.js';
import {
  findMucks,
  readActions,
  readAmount,
  readTableFacts,
  type TableFacts,
} from './recorded-play.js';

/** The player's bets, when the hand is a round of the game. */
export interface Betting {
  readonly bets: readonly Bet[];
  readonly sideBets: readonly SideBet[];
  /** The total that the round paid by cash out. */
  readonly cashedOutMinor: number;
  readonly currency: string;
  /** The amount that the dealer paid, if the record includes it. */
  readonly winMinor: number | undefined;
}

export interface ReplayedPlayer extends PlayerRecord {
  /** Whether the player gave up the pot at the showdown. */
  readonly hasMucked?: boolean;
}

/** A validated hand from any source. A player's name is empty if none was given. */
export interface ReplayedHand extends TableFacts {
  readonly board: readonly string[];
  readonly players: readonly ReplayedPlayer[];
  /** Whether the record's actions stop before the end of the hand, so that it has no result. */
  readonly stopsEarly?: boolean;
  /** The betting. It is empty if the source has none. */
  readonly actions: readonly ActionRecord[];
  readonly secondBoard?: readonly string[] | null;
  /** What is wrong with the history's amounts, if anything is. */
  readonly warning?: string;
  readonly betting?: Betting;
  /** The record as it was given, if the hand comes from a history. */
  readonly record?: HandRecord;
}

type Fields = Record<string, unknown>;

function validateHand(hand: ReplayedHand): ReplayedHand {
  const { board, players } = hand;
  // This throws if a card appears twice.
  parseCards([board, players.flatMap(({ cards }) => cards ?? [])]);
  if (players.length && players.every(({ folded }) => folded))
    refuse('Every player folds: expected at least one to stay in the hand.');
  const count = players.length < MIN_HANDS ? players.length : runnersOf(hand).length;
  if (players.length < MIN_HANDS || count > MAX_HANDS) {
    throw new HedgeError(
      'bad-hands',
      `Cannot race ${count} ${count === 1 ? 'player' : 'players'}: expected ${MIN_HANDS} to ${MAX_HANDS} hands.`,
    );
  }
  const hasStory = hand.actions.length || recordedWinnersOf(hand).length;
  if (!hasStory && !players.some(({ cards }) => cards))
    refuse("No player's cards are shown, and nobody wins by folds: there is no race.");
  return hand;
}

/** Returns a player's two cards, or `null` if they are missing or face down. */
function readHoleCards(value: unknown): string[] | null {
  const cards = parseCards(value);
  if (cards.length === 0) return null;
  if (cards.length === 2) return cards.includes(FACE_DOWN) ? null : cards;
  throw new HedgeError('bad-hands', `Cannot make a hand of ${quote(cards)}: expected two cards.`);
}

/** Builds a hand in which nobody folds. Face-down cards count as cards that were never shown. */
export function handOfCards(hands: readonly unknown[], board: readonly string[]): ReplayedHand {
  checkFaceUp(board);
  return validateHand({
    board,
    players: hands.map((cards) => ({ name: '', cards: readHoleCards(cards), folded: null })),
    actions: [],
  });
}

function fieldsOf(list: unknown[], what: string): Fields[] {
  checkSize(list);
  return [...list].map((item) =>
    isRecord(item) ? item : refuse(`Cannot read ${quote(item)}: expected ${what}.`),
  );
}

function handOfHistory(record: Fields, list: unknown[]): ReplayedHand {
  const board = parseBoard(record.board);
  const reached = STREETS.slice(0, STREETS.indexOf(streetOf(board)!) + 1);
  const entries = fieldsOf(list, '{ name, cards, folded }');
  const actions = readActions(record, entries.length);
  const players = entries.map(({ name, cards, folded: given, stack, won }, at) => {
    const folded =
      given || actions.find(({ player, type }) => player === at && type === 'fold')?.street;
    return {
      name: parseName(name ?? ''),
      cards: readHoleCards(cards),
      stack: readAmount('stack', stack),
      won: readAmount('won', won),
      folded: folded
        ? (reached.find((stage) => stage === folded) ??
          refuse(
            `folded is ${quote(folded)}: expected null, or a stage reached: ${reached.join(', ')}.`,
          ))
        : null,
    };
  });
  const play = { board, players, actions };
  const mucks = findMucks(play);
  const facts = readTableFacts(record, players.length);
  return validateHand({
    ...play,
    ...facts,
    record: record as unknown as HandRecord,
    players: players.map((player, at) => ({ ...player, hasMucked: mucks.has(at) })),
    hero: heroOf({ ...facts, players }),
    secondBoard: Array.isArray(record.secondBoard) ? parseBoard(record.secondBoard) : null,
    warning: typeof record.warning === 'string' ? record.warning : undefined,
    stopsEarly: actions.length > 0 && !players.some(({ won }) => won) && !isHandOver(play),
  });
}

function handOfTable(table: Fields, list: unknown[]): ReplayedHand | null {
  // A game that has not dealt yet has nothing to show. That is not an error.
  if (!list.length) return null;
  const hands = fieldsOf(list, 'a hand with cards');
  const hand = handOfCards(
    hands.map(({ cards }) => cards),
    parseBoard(table.board),
  );
  const { bets = [], sideBets, currency, winMinor, cashedOutMinor } = table;
  const betting = {
    bets: combineBets(checkBets('bets', bets, hands as unknown as Hand[], BETTING_STAGES)),
    sideBets: combineBets(checkSideBets('sideBets', sideBets ?? [], BETTING_STAGES)),
    cashedOutMinor: Number.isSafeInteger(cashedOutMinor) ? (cashedOutMinor as number) : 0,
    currency: parseCurrency(currency ?? DEFAULT_CURRENCY),
    winMinor: Number.isSafeInteger(winMinor) ? (winMinor as number) : undefined,
  };
  return { ...hand, betting };
}

/** Reads one record from `parseHandHistory`, a game's `state` or a dealer's table. */
export function handOfRecord(record: unknown): ReplayedHand | null {
  if (isRecord(record)) {
    if (Array.isArray(record.players)) return handOfHistory(record, record.players);
    if (Array.isArray(record.hands)) return handOfTable(record, record.hands);
    if (typeof record.error === 'string') refuse(`Hand ${quote(record.id)}: ${record.error}`);
  }
  return refuse(
    `Cannot replay ${quote(record)}: expected a hand from parseHandHistory, a game's state or a dealer's table.`,
  );
}

/** Reads the hand at `index` of a parsed history. */
export function handAt(records: readonly unknown[], index: number): ReplayedHand | null {
  if (index < records.length) return handOfRecord(records[index]);
  const count = records.length;
  throw new HedgeError(
    'bad-number',
    `There is no hand at index ${index}: expected one below ${count}, the number of hands.`,
  );
}

/** Returns text that differs between two hands only if they play differently. Names do not count. */
export const playKeyOf = ({
  board,
  players,
  actions,
  hero,
  bigBlind,
  stopsEarly,
}: ReplayedHand): string =>
  JSON.stringify([
    board,
    actions,
    hero,
    bigBlind,
    stopsEarly,
    players.map((player) => ({ ...player, name: '' })),
  ]);
