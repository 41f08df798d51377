import { parse, TomlError } from 'smol-toml';
import { MAX_HANDS } from '../input/hand-limits.js';
import { checkSize, quote } from '../input/text.js';
import {
  BOARD_SIZE,
  checkDistinct,
  FACE_DOWN,
  parseCards,
  parseKnownCards,
} from '../poker/cards.js';
import { HandBuilder, recordOrError, type Player } from './hand-builder.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';
import { refuse } from './refuse.js';

/* PHH is TOML, specified at github.com/uoftcprg/phh-std. */

/** Matches a line that sets a well-known field. It tells a hand from the prose around it. */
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

type Fields = Record<string, unknown>;

/** A blog's editor curls every quotation mark. */
const straightenQuotes = (line: string): string =>
  /['"]/.test(line) ? line : line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

function parseToml(lines: readonly string[], firstLine: number, mayEndInProse = true): Fields {
  try {
    return parse(lines.map(straightenQuotes).join('\n'), { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const at = error.line - 1;
    const cause = error.message.split('\n')[0]!;
    if (mayEndInProse && !lines.slice(at).some((line) => PHH_KEY.test(line))) {
      try {
        return parseToml(lines.slice(0, at), firstLine, false);
      } catch {
        // The error is in the hand itself, so it is reported below.
      }
    }
    return refuse(`Line ${firstLine + at}, ${quote(lines[at] ?? '')}: ${cause}.`);
  }
}

function checkVariant(variant: unknown): void {
  if (typeof variant !== 'string') refuse(`The variant is missing: expected 'NT' or 'FT'.`);
  const code = variant.trim().toUpperCase();
  if (HOLD_EM.includes(code)) return;
  const game = OTHER_GAMES.get(code) ?? 'another game';
  refuse(`The variant ${quote(variant)} is ${game}, not Texas Hold'em ('NT' or 'FT').`);
}

function list(fields: Fields, name: string): unknown[] {
  const value = fields[name] ?? [];
  return Array.isArray(value) ? value : refuse(`${name} is ${quote(value)}: expected a list.`);
}

/** A card counts as unknown if only its rank or only its suit was seen. */
const readHoleCards = (text: string): string[] =>
  parseCards(text.replace(/(?:10|[^\s])[^\s]/g, (card) => (card.includes('?') ? FACE_DOWN : card)));

/** Plays a hand's actions into a builder. */
class ActionReader {
  readonly #hand: HandBuilder;
  readonly #cardsDealt = new Map<Player, number>();
  /** The length of the board at the last bet. Only later cards can be dealt a second time. */
  #boardAtLastBet = 0;
  readonly #laterBoards: string[] = [];

  constructor(hand: HandBuilder) {
    this.#hand = hand;
  }

  read(action: unknown): void {
    if (typeof action !== 'string') refuse(`The action ${quote(action)} is not text.`);
    const command = action.split('#', 1)[0]!.trim();
    checkSize(command);
    const [actor = '', verb = '', ...rest] = command.split(/\s+/);
    const move = `${actor === 'd' ? 'd' : 'p'} ${verb}`;
    if (!command) return;
    if (move === 'd dh')
      this.#dealHole(this.#player(rest[0] ?? '', action), rest.slice(1).join(''));
    else if (move === 'd db') this.#dealBoard(parseKnownCards(rest));
    else if (move === 'p sm') this.#show(this.#dealtPlayer(actor, action), rest.join(''));
    else if (['p f', 'p cc', 'p cbr'].includes(move))
      this.#bet(this.#dealtPlayer(actor, action), verb);
    else
      refuse(
        `Unknown action ${quote(action)}: expected d dh, d db, or a player's f, cc, cbr or sm.`,
      );
  }

  finish(): void {
    const { board, players } = this.#hand;
    if (!this.#laterBoards.length) return;
    if (this.#laterBoards.length % (BOARD_SIZE - this.#boardAtLastBet) !== 0) {
      refuse(`The board has ${quote(this.#laterBoards)} after its river: expected five cards.`);
    }
    checkDistinct([...board, ...this.#laterBoards, ...players.flatMap(({ cards }) => [...cards])]);
    const shared = board.slice(0, this.#boardAtLastBet);
    this.#hand.secondBoard = [...shared, ...this.#laterBoards].slice(0, BOARD_SIZE);
  }

  #player(word: string, action: string): Player {
    const { players } = this.#hand;
    return (
      players[Number(/^p(\d+)$/.exec(word)?.[1]) - 1] ??
      refuse(`Unknown player in ${quote(action)}: expected p1 to p${players.length}.`)
    );
  }

  #dealtPlayer(word: string, action: string): Player {
    const player = this.#player(word, action);
    return player.isDealtIn
      ? player
      : refuse(`In ${quote(action)}, ${word} has been dealt no cards.`);
  }

  #dealHole(player: Player, text: string): void {
    const cards = readHoleCards(text);
    const count = (this.#cardsDealt.get(player) ?? 0) + cards.length;
    if (!cards.length || count > 2) {
      refuse(`${quote(player.name)} is dealt ${count} cards: expected two, as in Texas Hold'em.`);
    }
    this.#cardsDealt.set(player, count);
    this.#show(player, text);
  }

  #show(player: Player, text: string): void {
    this.#hand.show(
      player,
      readHoleCards(text).filter((card) => card !== FACE_DOWN),
    );
  }

  #dealBoard(cards: readonly string[]): void {
    if (this.#hand.board.length < BOARD_SIZE) return this.#hand.deal(cards);
    this.#laterBoards.push(...cards);
    checkDistinct(this.#laterBoards);
  }

  #bet(player: Player, verb: string): void {
    const count = this.#cardsDealt.get(player);
    if (count !== 2) refuse(`${quote(player.name)} is dealt one card: expected two.`);
    this.#boardAtLastBet = this.#hand.board.length;
    if (verb === 'f') this.#hand.fold(player);
    else this.#hand.act(player);
  }
}

function readFields(fields: Fields, id: string): HandRecord {
  checkVariant(fields.variant);
  const actions = list(fields, 'actions');
  if (!actions.length) refuse('The actions are missing: expected the deal and the betting.');
  const names = list(fields, 'players');
  const seats = list(fields, 'starting_stacks').length || names.length;
  if (names.length && names.length !== seats) {
    refuse(`There are ${names.length} players for ${seats} starting_stacks: expected one each.`);
  }

  const hand = new HandBuilder();
  // A hand that someone typed may give neither list. Seats that are dealt nothing are left out later.
  for (let seat = 0; seat < (seats || MAX_HANDS); seat++) {
    const name = names[seat];
    const isNamed = typeof name === 'string' || typeof name === 'number';
    hand.seat((isNamed && String(name).trim()) || `Player ${seat + 1}`);
  }
  const reader = new ActionReader(hand);
  for (const action of actions) reader.read(action);
  reader.finish();
  return hand.finish(id);
}

/** Reads the lines of one hand. `label` is its id unless it has a `hand` number. */
export function readPhhHand(
  lines: readonly string[],
  firstLine: number,
  label: string,
): HandRecord | UnreadableHand {
  // The id is read before the TOML, so that a hand with invalid TOML also has one.
  const number = lines.map((line) => /^hand\s*=\s*["']?([\w-]{1,60})/.exec(line)).find(Boolean);
  const id = number?.[1] ?? label;
  return recordOrError(id, () => readFields(parseToml(lines, firstLine), id));
}
