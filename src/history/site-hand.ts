import { quote } from '../input/text.js';
import type { Player } from './betting.js';
import { HandBuilder } from './hand-builder.js';
import type { HandRecord, UnreadableHand } from './hand-record.js';
import type { HandText } from './hand-text.js';
import { refuse } from './refuse.js';
import { readSecondBoard } from './second-board.js';
import { SiteActionReader } from './site-actions.js';
import { bigBlindOf, checkGame, currencyOf } from './site-header.js';
import { SiteSummaryReader } from './site-summary.js';
import { isMarker, MAX_LINE_LENGTH, type Site } from './sites.js';

const SUMMARY = '*** SUMMARY ***';
const BUTTON = /Seat #(\d+) is the button$/i;

/** Seats the players, and returns them by seat number. */
function readSeats(
  text: HandText,
  end: number,
  site: Site,
  hand: HandBuilder,
): Map<string, Player> {
  const seats = new Map<string, Player>();
  let button = '';
  text.readLines(1, end, (line) => {
    button ||= BUTTON.exec(line)?.[1] ?? '';
    const [, seat, name, stack = '', remark] = site.seat.exec(line) ?? [];
    // A player who was just moved to a tournament table has a seat, but is "out of hand".
    if (!seat || !name || remark?.includes('out of hand')) return;
    if (seats.has(seat) || hand.players.some((player) => player.name === name)) {
      refuse('This line repeats a seat or a name.');
    }
    seats.set(seat, hand.seat(name, /\d/.test(stack) ? hand.readAmount(stack) : null));
  });
  if (!seats.size) refuse('No seats are listed: expected lines that begin "Seat 1: ".');
  hand.button = seats.get(button);
  return seats;
}

/**
 * Finds the hero among the players whose cards were dealt face up. A site shows only the cards of
 * the history's owner. A converter may show everyone's cards, and name the owner "Hero".
 */
const heroAmong = (players: readonly Player[]): Player | undefined =>
  players.length === 1 ? players[0] : players.find(({ name }) => name === 'Hero');

function readHand(text: HandText, site: Site, header: string, id: string): HandRecord {
  const { lines } = text;
  checkGame(header, lines.includes('Hand cancelled'));
  const preflop = lines.findIndex((line) => isMarker(line, site.preflopMarker));
  const summary = lines.findIndex((line) => isMarker(line, SUMMARY));
  if (preflop < 0) {
    refuse(
      `The hand is cut short, or is not in English: expected a line ${quote(site.preflopMarker)}.`,
    );
  }
  if (summary < preflop) refuse(`The hand is cut short before its ${quote(SUMMARY)}.`);

  const hand = new HandBuilder(text);
  const seats = readSeats(text, preflop, site, hand);
  const actionReader = new SiteActionReader(hand, site);
  text.readLines(1, summary, (line) => actionReader.read(line));
  const summaryReader = new SiteSummaryReader(hand, site, seats);
  text.readLines(summary + 1, lines.length, (line) => summaryReader.read(line));
  summaryReader.finish();
  // The second board is read last, so that a mistake in it cannot make the rest look impossible.
  if (actionReader.isRunTwice) readSecondBoard(text, summary, hand);

  hand.hero = heroAmong([...actionReader.dealtFaceUp]);
  hand.currency = currencyOf(header);
  if (hand.bigBlind === null) {
    const stake = bigBlindOf(header, site);
    if (stake) hand.bigBlind = hand.readAmount(stake);
  }
  // Without the bets, an uncalled bet cannot be taken out of what a player collected.
  if (site.potIsAmountCollected && !hand.isBettingKnown) hand.dropWinnings();
  hand.returnUncalledBet();
  return hand.finish(id);
}

/** Reads one hand of PokerStars, GGPoker or Winamax text. Its first line holds the header. */
export function readSiteHand(text: HandText, site: Site): HandRecord | UnreadableHand {
  const first = text.lines[0]!;
  const { 1: id = '', index } = site.header.exec(first)!;
  const header = first.slice(index, index + MAX_LINE_LENGTH);
  return text.recordOrError(id, () => readHand(text, site, header, id));
}
