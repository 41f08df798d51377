import { BOARD_LENGTHS } from '../game/table.js';
import { quote } from '../input/text.js';
import { readCurrencyCode, sum } from './amounts.js';
import type { Player } from './betting.js';
import { objectsField, textOf, type Fields } from './fields.js';
import { HandBuilder } from './hand-builder.js';
import { STREETS, type HandRecord, type UnreadableHand } from './hand-record.js';
import type { HandText } from './hand-text.js';
import { straightenQuotes } from './lines.js';
import { readCards } from './read-cards.js';
import { refuse } from './refuse.js';

// Open Hand History (OHH) is a JSON format. Each hand is an object of the form `{ "ohh": { … } }`.

const ESCAPE_QUOTE_OR_BRACE = /\\.|["{}]/g;

/** Maps OHH's betting actions, in lower case, to ours. */
const ACTION_TYPES = new Map<string, Parameters<HandBuilder['act']>[1]>([
  ['post ante', 'ante'],
  ['post sb', 'blind'],
  ['post bb', 'blind'],
  ['straddle', 'blind'],
  ['post dead', 'blind'],
  ['post extra blind', 'blind'],
  ['fold', 'fold'],
  ['check', 'check'],
  ['call', 'call'],
  ['bet', 'bet'],
  ['raise', 'raise'],
]);

/** Parses the object at the start of the text. Commas, brackets or prose may follow it. */
function parseFirstObject(json: string, text: HandText): Fields {
  const start = json.indexOf('{');
  let depth = 0;
  let isInString = false;
  let end = json.length;
  for (const { 0: token, index } of json.matchAll(ESCAPE_QUOTE_OR_BRACE)) {
    if (token === '"') isInString = !isInString;
    if (isInString) continue;
    if (token === '{') depth++;
    if (token === '}' && --depth <= 0) {
      end = index + 1;
      break;
    }
  }
  if (start < 0) refuse('The value of "ohh" is not an object.');
  try {
    return JSON.parse(json.slice(start, end)) as Fields;
  } catch (error) {
    const { message } = error as SyntaxError;
    // Only some JavaScript engines give the position. In other engines, the error names the hand's
    // first line.
    const [, cause = message, position] =
      /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
    if (position) {
      let length = 0;
      const offset = start + Number(position);
      const index = text.lines.findIndex((line) => (length += line.length + 1) > offset);
      text.current = index < 0 ? undefined : index;
    }
    return refuse(`The JSON is invalid or cut short: ${cause}.`);
  }
}

/** Returns the name of an action or a street in plain lower-case letters and spaces. */
const keyword = (value: unknown): string =>
  textOf(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[_\s]+/g, ' ')
    .replace(/[^a-z ]/g, '');

/** Real files write "no cards" as an empty list, as empty text, or with no field. */
const cardsOf = ({ cards }: Fields): string[] =>
  readCards(Array.isArray(cards) ? cards.map(textOf).join(' ') : textOf(cards));

/** Reads the fields of one OHH hand into a `HandBuilder`. */
class OhhReader {
  readonly hand: HandBuilder;
  readonly #text: HandText;
  readonly #playersById = new Map<string, Player>();
  /** Which board is being dealt, from 1. A street that comes again starts the next board. */
  #run = 1;

  constructor(text: HandText) {
    this.#text = text;
    this.hand = new HandBuilder(text);
  }

  /** Reads an amount that may be left out. A warning points at the `index`th `key` in the text. */
  optionalAmount(value: unknown, key: string, index = 0): number | null {
    if (textOf(value) === '') return null;
    const findLine = (): number => this.#text.indexOf(`"${key}"`, index);
    return this.#text.readValue(findLine, () => this.hand.readAmount(value));
  }

  readPlayers(fields: Fields, hasPots: boolean): void {
    const { hand } = this;
    objectsField(fields, 'players').forEach((entry, index) => {
      const id = textOf(entry.id);
      if (this.#playersById.has(id)) refuse(`Two players have the id ${quote(id)}.`);
      const name = textOf(entry.name) || textOf(entry.display) || `Player ${index + 1}`;
      const player = hand.seat(
        name,
        this.optionalAmount(entry.starting_stack, 'starting_stack', index),
      );
      // In a finished hand, everyone who was dealt in has an action. Otherwise some have none yet.
      player.isDealtIn = !hasPots && entry.is_sitting_out !== true;
      this.#playersById.set(id, player);
      const seat = textOf(entry.seat);
      if (seat && seat === textOf(fields.dealer_seat)) hand.button = player;
    });
    hand.hero = this.#playersById.get(textOf(fields.hero_player_id));
  }

  readStreet(round: Fields): void {
    const { hand } = this;
    const name = keyword(round.street);
    const index = STREETS.findIndex((street) => street === name);
    const cards = cardsOf(round);
    if (!cards.length || name === 'preflop' || name === 'showdown') return;
    if (index < 1) refuse(`Unknown street ${quote(round.street)}: expected Flop, Turn or River.`);

    const before = BOARD_LENGTHS[STREETS[index - 1]!];
    const length = BOARD_LENGTHS[STREETS[index]!];
    // Some converters repeat the earlier cards of the board in each round.
    const added = cards.length === length ? cards.slice(before) : cards;
    if ((hand.secondBoard ?? hand.board).length >= length) this.#run++;
    const board = [...(hand.secondBoard ?? hand.board).slice(0, before), ...added];
    if (this.#run > 2) return;
    if (board.length !== length) {
      refuse(`The ${STREETS[index]} makes the board ${quote(board)}: expected ${length} cards.`);
    }
    if (this.#run === 1) hand.deal(added);
    else hand.dealSecondBoard(board);
  }

  /** Reads one action. Those that are not part of the play, such as "Sits Down", are ignored. */
  readAction(action: Fields): void {
    const { hand } = this;
    const name = keyword(action.action);
    const type = ACTION_TYPES.get(name);
    if (type === 'fold' || type === 'check') {
      hand.seeCards(this.#player(action), cardsOf(action));
      hand.act(this.#player(action), type);
    } else if (type) {
      const amount = hand.readAmount(action.amount);
      const allIn = action.is_allin === true;
      hand.act(
        this.#player(action),
        type,
        amount,
        name === 'post dead' ? { allIn, live: 0 } : { allIn },
      );
    } else if (name === 'dealt cards') {
      hand.seeCards(this.#player(action), cardsOf(action));
    } else if (name === 'shows cards' || name === 'mucks cards') {
      hand.showOrMuck(
        this.#player(action),
        name === 'shows cards' ? 'show' : 'muck',
        cardsOf(action),
      );
    } else if (/^add(?:ed)? to pot$/.test(name)) {
      hand.addedBySite += hand.readAmount(action.amount) ?? 0;
    }
  }

  readPots(pots: readonly Fields[]): void {
    pots
      .flatMap((pot) => objectsField(pot, 'player_wins'))
      .forEach((win, index) => {
        this.hand.collect(
          this.#player(win),
          this.optionalAmount(win.win_amount, 'win_amount', index) ?? 0,
        );
      });
    const amountsOf = (key: string): (number | null)[] =>
      pots.map((pot) => this.optionalAmount(pot[key], 'pots'));
    const total = sum(amountsOf('amount').map((amount) => amount ?? 0));
    const fees = ['rake', 'jackpot'].flatMap(amountsOf);
    // Converters may count an uncalled bet in the winnings. Only the bets can show whether they do.
    if (!this.hand.isBettingKnown) this.hand.dropWinnings();
    if (!total) return;
    this.hand.statedPot = {
      total,
      fees: fees.some((fee) => fee !== null) ? sum(fees.map((fee) => fee ?? 0)) : undefined,
      includesUncalledBet: false,
    };
  }

  #player({ player_id: id }: Fields): Player {
    return this.#playersById.get(textOf(id)) ?? refuse(`No player has the id ${quote(id)}.`);
  }
}

function checkGame({ game_type: game }: Fields): void {
  if (!textOf(game)) refuse('The game_type is missing: expected "Holdem".');
  if (!/^(?:Texas ?)?Hold.?em$/i.test(textOf(game))) {
    refuse(`The game is ${quote(game)}, not Texas Hold'em.`);
  }
}

function readHand(json: string, text: HandText, id: string): HandRecord {
  const fields = parseFirstObject(json, text);
  checkGame(fields);
  const reader = new OhhReader(text);
  const { hand } = reader;
  const isTournament = (fields.tournament ?? Boolean(fields.tournament_info)) === true;
  hand.currency = isTournament ? null : readCurrencyCode(fields.currency);
  hand.bigBlind = reader.optionalAmount(fields.big_blind_amount, 'big_blind_amount') || null;
  const pots = objectsField(fields, 'pots');
  reader.readPlayers(fields, pots.length > 0);

  // JSON.parse keeps no positions, so an error's line is found by counting keys in the text.
  const counts = { '"street"': 0, '"action"': 0 };
  const readAt = (key: keyof typeof counts, read: () => void): void => {
    text.readValue(() => text.indexOf(key, counts[key]), read);
    counts[key]++;
  };
  for (const round of objectsField(fields, 'rounds')) {
    readAt('"street"', () => reader.readStreet(round));
    for (const action of objectsField(round, 'actions')) {
      readAt('"action"', () => reader.readAction(action));
    }
  }
  reader.readPots(pots);
  hand.returnUncalledBet();
  return hand.finish(id);
}

/** Reads one OHH hand. Its text starts at the `"ohh"` key. */
export function readOhhHand(text: HandText, defaultId: string): HandRecord | UnreadableHand {
  const json = text.lines.map(straightenQuotes).join(' ');
  // The id is read from the text, so that a long number is exact and invalid JSON still has one.
  const [, quoted, number] = /"game_number"\s*:\s*(?:"([^"]{1,200})"|(\d{1,60}))/.exec(json) ?? [];
  const id = quoted ?? number ?? defaultId;
  return text.recordOrError(id, () => readHand(json, text, id));
}
