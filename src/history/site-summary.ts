import { quote } from '../input/text.js';
import { round, sum } from './amounts.js';
import type { Player } from './betting.js';
import type { HandBuilder } from './hand-builder.js';
import { STREETS, type Street } from './hand-record.js';
import { readCards } from './read-cards.js';
import { refuse } from './refuse.js';
import type { Site } from './sites.js';

const SEAT = /^Seat (\d+): (.*)$/i;
const BOARD = /^(?:FIRST )?Board:? \[([^\]]*)\]/i;
const TOTAL_POT = /^Total pot:? (\D{0,3}\d.*)$/i;
/** The outcome can follow the player's position, or a remark about GGPoker's time bank. */
const OUTCOME = / (folded|showed|mucked|collected|won)\b(.*)$/i;
const FOLD_STREET = /^ (?:before (?:the )?Flop|on the (?:\w+ )?(Flop|Turn|River))/i;
const WINNINGS = /\b(?:won|collected) \(?([^\w\s]{0,3}\d[^()a-z]*)/gi;

/**
 * Reads the summary at the end of a hand. It gives the pot and any mucked cards. It also repeats
 * the actions, so a missing or changed line causes a contradiction.
 */
export class SiteSummaryReader {
  readonly #hand: HandBuilder;
  readonly #site: Site;
  /** The players whose line has not come yet, by seat number. */
  readonly #unlisted: Map<string, Player>;

  constructor(hand: HandBuilder, site: Site, seats: ReadonlyMap<string, Player>) {
    this.#hand = hand;
    this.#site = site;
    this.#unlisted = new Map(seats);
  }

  read(line: string): void {
    // Any text after the last seat is prose, such as a forum post.
    if (!this.#unlisted.size) return;
    let match;
    if ((match = SEAT.exec(line))) this.#readSeat(match[1]!, match[2]!);
    else if ((match = BOARD.exec(line))) this.#checkBoard(match[1]!);
    else if ((match = TOTAL_POT.exec(line))) this.#readPot(match[1]!);
  }

  /**
   * Refuses a summary that stops early, because the missing lines may be the only ones that show
   * mucked cards.
   */
  finish(): void {
    if (!this.#site.listsEverySeat) return;
    for (const { name, isDealtIn, folded, cards } of this.#unlisted.values()) {
      if (isDealtIn && !folded && cards.size < 2) {
        refuse(`The hand is cut short: its summary has no line for ${quote(name)}.`);
      }
    }
  }

  #checkBoard(cards: string): void {
    const { board } = this.#hand;
    if (String(readCards(cards)) !== String(board)) {
      refuse(`The summary's board is ${quote(cards)}, but ${quote(board)} was dealt.`);
    }
  }

  /** Reads text such as `$55 | Rake $2.70 | Jackpot $1` or `55€ | No rake`. */
  #readPot(text: string): void {
    const [pot = '', ...parts] = text.split('|');
    const read = (amount: string): number => this.#hand.readAmount(amount) ?? 0;
    const fees = sum(parts.map((part) => read(/\d.*/.exec(part)?.[0] ?? '0')));
    const { potIsAmountCollected } = this.#site;
    this.#hand.statedPot ??= {
      total: round(read(pot) + (potIsAmountCollected ? fees : 0)),
      fees: parts.length ? fees : undefined,
      includesUncalledBet: potIsAmountCollected,
    };
  }

  #readSeat(seat: string, text: string): void {
    const player = this.#unlisted.get(seat);
    if (!player || !text.startsWith(player.name)) return;
    this.#unlisted.delete(seat);
    const [whole, word, detail = ''] = OUTCOME.exec(text.slice(player.name.length)) ?? [];
    if (!whole || !word) return;

    const hand = this.#hand;
    const outcome = word.toLowerCase();
    const cards = /\[([^\]]*)\]/.exec(detail)?.[1];
    hand.seeCards(player, cards ? readCards(cards) : []);
    if (outcome === 'folded') return this.#readFold(player, detail);

    const winnings = [...whole.matchAll(WINNINGS)].map(([, amount]) => amount);
    // Trackers list a player who folded as "mucked", so only winning contradicts a fold.
    if (player.folded && winnings.length) this.#refuseOutcome(player, 'won');
    // The actions have no "collected" line for a PokerStars player who cashed out and then won.
    if (!player.collected)
      for (const amount of winnings) hand.collect(player, hand.readAmount(amount));
    if (player.showdown.size) return;
    if (outcome === 'showed') hand.showOrMuck(player, 'show', []);
    if (outcome === 'mucked') hand.showOrMuck(player, 'muck', []);
  }

  #readFold(player: Player, detail: string): void {
    const [when, name = 'hole'] = FOLD_STREET.exec(detail) ?? [];
    if (!when) return;
    const street = name.toLowerCase() as Street;
    // A player who leaves the table folds, but only the summary says so.
    if (!player.folded && STREETS.indexOf(street) <= STREETS.indexOf(this.#hand.street)) {
      player.folded = street;
      this.#hand.betting.insertFold(player, street);
    }
    if (player.folded !== street) this.#refuseOutcome(player, `folded${when}`);
  }

  #refuseOutcome({ name }: Player, outcome: string): never {
    refuse(`The summary says that ${quote(name)} ${outcome}, but the actions do not agree.`);
  }
}
