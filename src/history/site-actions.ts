import { quote } from '../input/text.js';
import { round } from './amounts.js';
import type { Player } from './betting.js';
import type { HandBuilder } from './hand-builder.js';
import { streetOf, STREETS, type Street } from './hand-record.js';
import { readCards } from './read-cards.js';
import { refuse } from './refuse.js';
import { isChat, type Site } from './sites.js';

const STREET = /^\*\*\* (?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER) \*\*\*(.*)$/i;
const DEALT = /^Dealt to (.+?)(?: \[([^\][]*)\])?$/i;
const UNCALLED = /^Uncalled bet \(([^)]*)\) returned to (.+)$/i;
const CASH_DROP = /^Cash Drop to Pot ?: total (.+)$/i;

// These patterns match the text after a name. They are anchored so that prose does not match.
const FOLDS = /^(?:Bet & Muck )?folds(?: \[([^\]]*)\])?(?: +\(.*\))?$/i;
const CHECKS = /^checks(?: +\(.*\))?$/i;
const BETS = /^(calls|bets|raises(?: to)?|Bet & Muck) (\D{0,3}\d.*)$/i;
const POSTS = /^(?:posts (\D*?)|(straddle)s?) ?([^\w\s]{0,3}\d.*)$/i;
const SHOWS = /^(?:shows \[([^\]]*)\]|mucks(?: hand)?(?: \[([^\]]*)\])?$)/i;
const COLLECTED = /^:? collected (\D{0,3}\d.*) from (?:the )?(?:main |side )?pot/i;
/** Matches a bet or a blind that the patterns above do not, because its amount is missing. */
const NO_AMOUNT = /^(posts|calls|bets|raises)(?: (.*))?$/i;
const ALL_IN = /\ball[- ]in\b/i;

/** Reads the lines between the seats and the summary, for PokerStars, GGPoker and Winamax. */
export class SiteActionReader {
  /** The players whose hole cards the history gives when they are dealt. */
  readonly dealtFaceUp = new Set<Player>();
  isRunTwice = false;

  readonly #hand: HandBuilder;
  readonly #site: Site;
  /** One name can be the start of another, so the longest is tried first. */
  readonly #longestNameFirst: readonly Player[];
  #hasSmallBlind = false;

  constructor(hand: HandBuilder, site: Site) {
    this.#hand = hand;
    this.#site = site;
    this.#longestNameFirst = [...hand.players].sort((a, b) => b.name.length - a.name.length);
  }

  /** Reads one line. A line that is not part of the play, such as chat, is ignored. */
  read(line: string): void {
    // Names can hold spaces, colons and brackets, so the line is compared with the seated names.
    for (const player of this.#longestNameFirst) {
      const { name } = player;
      if (line.startsWith(name) && this.#readPlayerLine(player, line.slice(name.length))) return;
    }
    let match;
    if ((match = STREET.exec(line))) this.#readStreet(match);
    else if ((match = DEALT.exec(line))) this.#readDeal(match);
    else if ((match = UNCALLED.exec(line))) this.#readReturn(match);
    else if ((match = CASH_DROP.exec(line)))
      this.#hand.addedBySite += this.#hand.readAmount(match[1]) ?? 0;
    else if (this.#looksLikeAction(line)) refuse('This action is by a player who has no seat.');
  }

  #looksLikeAction(line: string): boolean {
    const verb = / (?:folds|checks|shows \[.*)$/.exec(line);
    const { afterName } = this.#site;
    if (!verb || isChat(line) || !line.endsWith(afterName, verb.index + 1)) return false;
    return !this.#hand.players.some(({ name }) => line.startsWith(`${name}: `));
  }

  #playerNamed(name: string | undefined): Player | undefined {
    return this.#hand.players.find((player) => player.name === name);
  }

  /** Reads the text after a player's name, and returns whether it was understood. */
  #readPlayerLine(player: Player, text: string): boolean {
    const hand = this.#hand;
    const { afterName } = this.#site;
    const action = text.startsWith(afterName) ? text.slice(afterName.length).trim() : '';
    let match;
    if ((match = FOLDS.exec(action))) {
      if (match[1]) hand.seeCards(player, readCards(match[1]));
      hand.act(player, 'fold');
    } else if (CHECKS.test(action)) hand.act(player, 'check');
    else if ((match = BETS.exec(action))) this.#readBet(player, match[1]!.toLowerCase(), match[2]!);
    else if ((match = POSTS.exec(action))) this.#readPost(player, match[1] ?? match[2]!, match[3]!);
    else if ((match = SHOWS.exec(action))) {
      const type = match[1] === undefined ? 'muck' : 'show';
      hand.showOrMuck(player, type, readCards(match[1] ?? match[2] ?? ''));
    } else if ((match = COLLECTED.exec(text))) hand.collect(player, hand.readAmount(match[1]!));
    else if ((match = NO_AMOUNT.exec(action))) {
      player.isDealtIn ||= match[1] === 'posts';
      hand.dropBetting(`Cannot find an amount in ${quote(action)}.`);
    } else return false;
    return true;
  }

  #readBet(player: Player, verb: string, text: string): void {
    const hand = this.#hand;
    const options = { allIn: ALL_IN.test(text) };
    if (!verb.startsWith('raises')) {
      return hand.act(player, verb === 'calls' ? 'call' : 'bet', hand.readAmount(text), options);
    }
    // Sites write "raises 4 to 6". Converters may give only one of the two amounts.
    const to = verb === 'raises to' ? text : / to\b ?(.*)/i.exec(text)?.[1];
    const amount = hand.readAmount(to ?? text);
    const base = to === undefined ? hand.betting.highestBet(hand.street) : 0;
    const total = amount === null ? null : base + amount;
    hand.act(player, 'raise', hand.amountToReach(player, total), options);
  }

  #readPost(player: Player, kind: string, text: string): void {
    const hand = this.#hand;
    const allIn = ALL_IN.test(text);
    const amount = hand.readAmount(text);
    if (amount === null) return hand.act(player, 'blind', amount);
    if (/ante|bomb/i.test(kind)) return hand.act(player, 'ante', amount, { allIn });
    // A straddle gives the player's total bet, which includes any blind that they posted.
    if (/straddle/i.test(kind)) {
      return hand.act(player, 'blind', hand.amountToReach(player, amount), { allIn });
    }

    // A player who missed the blinds pays them when they return. Their small blind is dead: it goes
    // into the pot, but does not count towards their bet.
    const [isSmall, isBig] = [/small/i.test(kind), /big/i.test(kind)];
    let live = amount;
    if (isSmall && isBig) live = Math.min(amount, hand.bigBlind ?? round((amount * 2) / 3));
    else if (isBig) hand.bigBlind ??= allIn ? null : amount;
    else if (/missed|dead/i.test(kind)) live = 0;
    else if (isSmall) {
      const followsBigBlind = hand.bigBlind !== null && hand.players.length > 2;
      if (this.#hasSmallBlind || followsBigBlind || /out of position/i.test(text)) live = 0;
      this.#hasSmallBlind = true;
    }
    hand.act(player, 'blind', amount, { allIn, live });
  }

  #readDeal([line, name, cards]: RegExpExecArray): void {
    // GGPoker writes no cards for an opponent, whose name can itself end in brackets.
    const opponent = this.#playerNamed(line.slice('Dealt to '.length));
    const player = opponent ?? this.#playerNamed(name);
    if (!player) return;
    this.#hand.seeCards(player, opponent ? [] : readCards(cards ?? ''));
    if (player.cards.size) this.dealtFaceUp.add(player);
  }

  #readReturn([, amount, name]: RegExpExecArray): void {
    const hand = this.#hand;
    const player = this.#playerNamed(name);
    if (player) hand.returnBet(player, hand.readAmount(amount));
    else hand.dropBetting(`${quote(name)} has no seat.`);
  }

  #readStreet([, run, name, cards]: RegExpExecArray): void {
    const hand = this.#hand;
    if (run) this.isRunTwice = true;
    if (run && run.toUpperCase() !== 'FIRST') return;

    const board = readCards(cards!);
    const street = name!.toLowerCase() as Street;
    const follows =
      hand.street === STREETS[STREETS.indexOf(street) - 1] &&
      hand.board.every((card, index) => card === board[index]);
    if (!follows || streetOf(board) !== street) {
      refuse(`This ${street} does not follow from the board so far, ${quote(hand.board)}.`);
    }
    hand.deal(board.slice(hand.board.length));
  }
}
