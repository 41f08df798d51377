import type { Street } from '../../history/hand-record.js';
import { describeBest, describeHolding } from '../../i18n/describe-standing.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { Values } from '../../i18n/language.js';
import { BettingCommentary } from './betting-commentary.js';
import { playersWho, recordedWinnersOf, runnersOf } from './hand-outline.js';
import type { HandSnapshot } from './hand-snapshots.js';
import { namesOf, type Naming } from './player-names.js';
import { cardSymbols, type ReplayKey, type ReplayLanguage } from './replay-language.js';
import type { ReplayedHand } from './replayed-hand.js';
import type { Reveal, Seat } from './seats.js';
import { standingAt } from './standings.js';

/** Players whose shares differ by less than this many percentage points are described as equal. */
const SAME_SHARE = 0.05;

export interface CommentaryOptions extends Naming {
  readonly reveal: Reveal;
}

const seatsWhere = ({ seats }: HandSnapshot, test: (seat: Seat) => unknown): number[] =>
  seats.flatMap((seat, player) => (test(seat) ? player : []));

/** Writes the text about one replayed hand, in the page's language. */
export class Commentary {
  readonly hand: ReplayedHand;
  readonly language: ReplayLanguage;
  readonly words: GameLanguage;
  readonly money: BettingCommentary;
  /** The name for each lane. It is empty for a runner that is known only by its number. */
  readonly laneNames: readonly string[];

  readonly #names: readonly string[];
  readonly #options: CommentaryOptions;

  constructor(hand: ReplayedHand, language: ReplayLanguage, options: CommentaryOptions) {
    this.hand = hand;
    this.language = language;
    this.words = language.game;
    this.#options = options;
    this.#names = namesOf(hand, options, language);
    this.laneNames = runnersOf(hand).map((player) => this.#names[player]!);
    this.money = new BettingCommentary(hand, language, (player) => this.name(player));
  }

  say(key: ReplayKey, values?: Values): string {
    return this.language.say(key, values);
  }

  name(player: number): string {
    return this.words.runner(player, this.#names[player]);
  }

  stage(stage: Street): string {
    return stage === 'hole' ? this.say('replay.hole') : this.words.say(`stage.${stage}`);
  }

  /**
   * Names the poker hand that a player holds from the flop on, and any draw that the player has.
   */
  holding(snapshot: HandSnapshot, player: number): string {
    const standing = standingAt(snapshot, player);
    if (!standing) return '';
    const { share, hasWon } = snapshot.seats[player]!;
    return describeHolding(this.words, standing, share === 0 || hasWon).join(' · ');
  }

  /** Returns a status such as "Folded" or "Winner". It is empty for a player who is still in. */
  status({ seats, ending }: HandSnapshot, player: number): string {
    const { cards, folded, hasMucked, hasWon } = seats[player]!;
    if (folded) return this.say('replay.folded');
    if (hasWon) return this.words.say('status.winner');
    if (hasMucked) return this.say('replay.did.muck');
    if (ending === 'showdown') return this.say(cards ? 'replay.beaten' : 'replay.faceDown');
    return cards || this.hand.actions.length ? '' : this.say('replay.faceDown');
  }

  /** Says what has just happened: who did what, who leads or who won. */
  news(snapshot: HandSnapshot): string {
    const { ending, board } = snapshot;
    if (ending === 'folds' || ending === 'showdown') return this.#result(snapshot);
    const actions = this.#newActions(snapshot);
    if (ending) return `${actions} ${this.say('replay.unfinished')}`.trim();
    return actions || this.#leaders(snapshot) || this.language.isolate(cardSymbols(board));
  }

  /** Describes the stage, the board and every share, for a screen reader. */
  describe(snapshot: HandSnapshot): string {
    const { board, seats, stage, ending } = snapshot;
    const cards = board.length ? `: ${this.words.cards(board)}` : '';
    const isOver = ending === 'folds' || ending === 'showdown';
    const shares = seats.flatMap(({ share }, player) =>
      share === null || isOver ? [] : `${this.name(player)}: ${this.share(share)}.`,
    );
    const hasNews = ending || snapshot.newActions.length || shares.length;
    return [
      `${this.stage(stage)}${cards}.`,
      ...(hasNews ? [this.news(snapshot)] : []),
      ...shares,
    ].join(' ');
  }

  /** Returns what a screen reader says at a snapshot. An action does not repeat the whole stage. */
  announce(snapshot: HandSnapshot): string {
    if (!this.hand.actions.length) return this.describe(snapshot);
    const { opensStage, chips } = snapshot;
    const pot = chips.pot ? `${this.say('replay.pot')}: ${this.money.amount(chips.pot)}.` : '';
    return [
      opensStage ? this.describe(snapshot) : this.news(snapshot),
      pot,
      this.money.prompt(snapshot),
    ]
      .filter(Boolean)
      .join(' ');
  }

  share(share: number): string {
    return this.say('replay.share', { percent: this.words.chance(share) });
  }

  /** Returns the notes that explain the race, such as which players are left out. */
  notes(snapshot: HandSnapshot): string[] {
    const { players, actions, secondBoard, warning } = this.hand;
    const unseen = actions.length ? [] : seatsWhere(snapshot, ({ lane }) => lane === undefined);
    const mayTell = this.#options.reveal === 'all' || snapshot.ending;
    const knownCount = players.filter(({ cards }) => cards).length;
    return [
      this.#sentenceAbout(unseen, 'replay.unseen'),
      secondBoard && mayTell ? this.say('replay.runTwice') : '',
      secondBoard && snapshot.ending
        ? this.say('replay.secondBoard', { cards: cardSymbols(secondBoard) })
        : '',
      knownCount > 1 && mayTell ? this.say('replay.shares') : '',
      warning ? this.say('replay.warning') : '',
    ].filter(Boolean);
  }

  /**
   * The history parser's warning. It quotes the history, so it is left out when it could reveal a
   * hidden name or the result.
   */
  get warningDetail(): string {
    const { anonymous, names, reveal } = this.#options;
    return anonymous || names.length || reveal !== 'all' ? '' : (this.hand.warning ?? '');
  }

  #newActions({ newActions }: HandSnapshot): string {
    if (!this.hand.actions.length) {
      const folds = newActions.map(({ player }) => player);
      return this.#sentenceAbout(folds, 'replay.folds', 'replay.fold');
    }
    // The antes of all the players would not fit on one line. The list of actions shows them.
    const told =
      newActions.length > 1 ? newActions.filter(({ type }) => type !== 'ante') : newActions;
    return told.map((action) => this.money.tell(action)).join(' ');
  }

  #result(snapshot: HandSnapshot): string {
    const winners = seatsWhere(snapshot, ({ hasWon }) => hasWon);
    if (snapshot.ending === 'folds') return this.#sentenceAbout(winners, 'replay.winsByFolds');
    const hands = winners.map((player) => {
      const standing = standingAt(snapshot, player);
      return standing ? describeBest(this.words, standing) : '';
    });
    // Winners with different or unknown hands may have won different side pots or boards, so this
    // is not called a split.
    if (new Set(hands).size > 1 || hands.includes('')) {
      return winners
        .map((player, at) => {
          const hand = hands[at]!;
          return this.say(hand ? 'replay.wins' : 'replay.winsUnknown', {
            name: this.name(player),
            hand,
          });
        })
        .join(' ');
    }
    const unknown = playersWho(this.hand, (each) => !each.cards && !each.folded && !each.hasMucked);
    const couldUnknownHandWin = unknown.length > 0 && !recordedWinnersOf(this.hand).length;
    const key = couldUnknownHandWin ? 'replay.bestShown' : 'replay.wins';
    return this.#sentenceAbout(winners, key, 'replay.split', { hand: hands[0]! });
  }

  #leaders(snapshot: HandSnapshot): string {
    const most = Math.max(...snapshot.seats.map(({ share }) => share ?? 0));
    const leaders = seatsWhere(snapshot, ({ share }) => share && most - share < SAME_SHARE);
    return this.#sentenceAbout(leaders, 'replay.leads', 'replay.level');
  }

  /** Builds a sentence with the key for one player or for several. It is empty for no players. */
  #sentenceAbout(
    players: readonly number[],
    one: ReplayKey,
    several = one,
    values: Values = {},
  ): string {
    if (!players.length) return '';
    const each = players.map((player) => this.name(player));
    const names = each.length > 1 ? this.language.list(each) : each[0]!;
    return this.say(each.length > 1 ? several : one, { ...values, name: names, names });
  }
}
