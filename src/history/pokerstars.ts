import { quote } from '../input/text.js';
import { parseKnownCards } from '../poker/cards.js';
import { HandBuilder, recordOrError, type Player } from './hand-builder.js';
import { streetOf, STREETS } from './hand-record.js';
import type { Street, HandRecord, UnreadableHand } from './hand-record.js';
import { refuse } from './refuse.js';

/** Cash games, tournaments, Zoom and home games differ only in this line. */
export const POKERSTARS_HEADER =
  /PokerStars(?:\.\w{2,3})? (?:Zoom |Home Game )?(?:Hand|Game) #(\d{1,30}):/;
export const HOLE_CARDS = '*** HOLE CARDS ***';
const SUMMARY = '*** SUMMARY ***';

/** No real line is this long. Longer lines are skipped, so that every pattern stays fast. */
const MAX_LINE = 500;
const OTHER_GAME =
  /(?:6\+|Short Deck|Split|Swap) Hold.?em|(?:\d Card )?(?:Omaha|Courchevel|Stud)(?: Hi\/Lo)?|Razz|Badugi|Fusion|(?:\d Card|Triple|Single) Draw/i;
const SEAT = /^Seat (\d+): (.+) \([^()]* in chips[^()]*\)(.*)$/;
const STREET = /^\*\*\* (?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER) \*\*\*(.*)$/;
/** These patterns match the text after a name. They are anchored so that prose does not match. */
const FOLDS = /^folds(?: \[([^\]]*)\])?$/;
const BETS = /^(?:checks$|(?:calls|bets|raises) \D{0,3}\d)/;
const SHOWS = /^shows \[([^\]]*)\]/;
const OUTCOME =
  /^(?: ?\((?:button|small blind|big blind|button blind)\))* (folded|showed|mucked|collected)(.*)$/;

export const isChat = (line: string): boolean => line.includes(' said, "');

function checkGame(header: string, isCancelled: boolean): void {
  // A home game's club, in braces, can be called anything.
  const title = header.replace(/\{.*\}/, '');
  const other = OTHER_GAME.exec(title)?.[0];
  if (other)
    refuse(
      `The game is ${other}, not Texas Hold'em${isCancelled ? ', and the hand was cancelled' : ''}.`,
    );
  if (!/Hold.?em/i.test(title)) refuse(`The game in ${quote(title)} is not Texas Hold'em.`);
  if (isCancelled) refuse('The hand was cancelled.');
}

function readSeats(lines: readonly string[], hand: HandBuilder): Map<string, Player> {
  const seats = new Map<string, Player>();
  for (const line of lines) {
    const [, seat, name, remark] = SEAT.exec(line) ?? [];
    // Someone just moved to a tournament's table can be seated and yet "out of hand".
    if (!seat || !name || remark?.includes('out of hand')) continue;
    if (seats.has(seat) || hand.players.some((player) => player.name === name)) {
      refuse(`${quote(line)} repeats a seat or a name.`);
    }
    seats.set(seat, hand.seat(name));
  }
  if (!seats.size)
    refuse('No seats are listed: expected lines such as "Seat 1: Name (100 in chips)".');
  return seats;
}

function readStreet([line, run, street, cards]: RegExpExecArray, hand: HandBuilder): void {
  if (run === 'SECOND') hand.secondBoard = parseKnownCards(cards);
  if (run && run !== 'FIRST') return;
  const board = parseKnownCards(cards);
  const stage = street!.toLowerCase() as Street;
  const before = board.slice(0, hand.board.length);
  const follows =
    streetOf(hand.board) === STREETS[STREETS.indexOf(stage) - 1] &&
    String(before) === String(hand.board);
  if (!follows || streetOf(board) !== stage) {
    refuse(`${quote(line)} does not follow from the board so far, ${quote(hand.board)}.`);
  }
  hand.deal(board.slice(before.length));
}

/** Names can hold spaces, colons and brackets, so a line is matched against those that are seated. */
function readPlay(lines: readonly string[], hand: HandBuilder): void {
  const longestFirst = [...hand.players].sort((a, b) => b.name.length - a.name.length);
  for (const line of lines) {
    const street = STREET.exec(line);
    const dealt = /^Dealt to (.+) \[([^\]]*)\]$/.exec(line);
    const holder = dealt && hand.players.find(({ name }) => name === dealt[1]);
    const player = longestFirst.find(({ name }) => line.startsWith(`${name}: `));
    if (street) readStreet(street, hand);
    else if (holder) hand.show(holder, parseKnownCards(dealt[2]));
    else if (player) readAction(line.slice(player.name.length + 1).trim(), player, hand);
    else if (!isChat(line) && /: (?:folds|checks|shows \[.*)$/.test(line)) {
      refuse(`${quote(line)} is by a player who has no seat.`);
    }
  }
}

function readAction(action: string, player: Player, hand: HandBuilder): void {
  const folds = FOLDS.exec(action);
  const cards = (folds ?? SHOWS.exec(action))?.[1];
  if (cards) hand.show(player, parseKnownCards(cards));
  if (folds) hand.fold(player);
  else if (BETS.test(action)) hand.act(player);
  else if (action.startsWith('posts ')) player.isDealtIn = true;
}

/** The summary says again what happened, so a line that was lost or altered shows as a mismatch. */
function readOutcome(text: string, player: Player, hand: HandBuilder): void {
  const [, outcome, detail = ''] = OUTCOME.exec(text) ?? [];
  if (!outcome) return;
  hand.show(
    player,
    parseKnownCards(/\[([^\]]*)\]/.exec(outcome === 'collected' ? '' : detail)?.[1]),
  );
  const street = /^ (?:before Flop|on the (?:\w+ )?(Flop|Turn|River))/.exec(detail);
  const folded = street && ((street[1]?.toLowerCase() ?? 'hole') as Street);
  if (outcome === 'folded' && !folded) return;
  // A player who leaves the table folds, but only the summary says so.
  const wasReached = folded && STREETS.indexOf(folded) <= STREETS.indexOf(hand.stage);
  if (wasReached) player.folded ??= folded;
  if (player.folded !== folded) {
    refuse(
      `The summary says that ${quote(player.name)} ${outcome}${street?.[0] ?? ''}, and the play does not.`,
    );
  }
}

function readSummary(
  lines: readonly string[],
  seats: Map<string, Player>,
  hand: HandBuilder,
): void {
  const unlisted = new Map(seats);
  for (const line of lines) {
    // Any text after the last seat is prose, such as a forum post.
    if (!unlisted.size) return;
    const board = /^(?:FIRST )?Board \[([^\]]*)\]/.exec(line)?.[1];
    if (board && String(parseKnownCards(board)) !== String(hand.board)) {
      refuse(`The summary's board is ${quote(board)}, but ${quote(hand.board)} was dealt.`);
    }
    const [, seat = '', text = ''] = /^Seat (\d+): (.*)$/.exec(line) ?? [];
    const player = unlisted.get(seat);
    if (!player || !text.startsWith(player.name)) continue;
    unlisted.delete(seat);
    readOutcome(text.slice(player.name.length), player, hand);
  }
  // Only the summary shows mucked cards.
  const missing = [...unlisted.values()].find((p) => p.isDealtIn && !p.folded && p.cards.size < 2);
  if (missing) refuse(`The hand is cut short: its summary has no line for ${quote(missing.name)}.`);
}

function readHand(header: string, lines: readonly string[], id: string): HandRecord {
  checkGame(header, lines.includes('Hand cancelled'));
  const [deal, summary] = [lines.indexOf(HOLE_CARDS), lines.indexOf(SUMMARY)];
  if (deal < 0)
    refuse(`The hand is cut short, or is not in English: expected a line ${quote(HOLE_CARDS)}.`);
  if (summary < deal)
    refuse(`The hand is incomplete: it is cut short before its ${quote(SUMMARY)}.`);
  const hand = new HandBuilder();
  const seats = readSeats(lines.slice(0, deal), hand);
  readPlay(lines.slice(0, summary), hand);
  readSummary(lines.slice(summary), seats, hand);
  return hand.finish(id);
}

/** Reads the lines of one hand, of which the first has its header. */
export function readPokerStarsHand([first = '', ...rest]: readonly string[]):
  HandRecord | UnreadableHand {
  const { 1: id = '', index } = POKERSTARS_HEADER.exec(first)!;
  const lines = rest.filter((line) => line.length <= MAX_LINE);
  return recordOrError(id, () => readHand(first.slice(index, index + MAX_LINE), lines, id));
}
