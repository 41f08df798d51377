import type { Street } from '../../history/hand-record.js';
import { describeBest } from '../../i18n/describe-standing.js';
import type { replayWords } from '../../i18n/english-replay.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { Language, Values } from '../../i18n/language.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { winnersOf } from '../../race/race.js';
import type { HandSnapshot } from './hand-snapshots.js';
import { recordedWinnersOf, runnersOf, type ReplayedHand } from './replayed-hand.js';
import { standingAt } from './standings.js';

type ReplayKey = keyof typeof replayWords;

/** Runners whose shares differ by less than this many percentage points are described as equal. */
const SAME_SHARE = 0.05;

/** Writes all the text about one replayed hand, in the page's language. */
export class Commentary {
  readonly hand: ReplayedHand;
  readonly words: GameLanguage;
  /** The name for each lane. It is empty for a runner that is known only by its number. */
  readonly givenNames: readonly string[];

  readonly #replayWords: Language<ReplayKey>;
  readonly #nonRunnerNames: readonly string[];

  /** Each item of `names` replaces the name of the player at the same index in the record. */
  constructor(
    hand: ReplayedHand,
    names: readonly string[],
    words: GameLanguage,
    replay: Language<ReplayKey>,
  ) {
    this.words = words;
    this.#replayWords = replay;
    this.hand = hand;
    const players = hand.players.map((player, at) => ({
      ...player,
      name: names[at] || player.name,
    }));
    const runners = runnersOf(players);
    // If some players have no horse, lane numbers differ from player numbers, and "Hand 2" could
    // mean two people. In that case, every unnamed player is named after its player number.
    const numbered = ({ name }: { name: string }, at: number): string =>
      name || (runners.length < players.length ? words.runner(at) : '');
    const labels = players.map(numbered);
    this.givenNames = labels.filter((_, at) => runners.includes(players[at]!));
    this.#nonRunnerNames = labels.filter((_, at) => !runners.includes(players[at]!));
  }

  say(key: ReplayKey, values?: Values): string {
    return this.#replayWords.say(key, values);
  }

  name(lane: number): string {
    return this.words.runner(lane, this.givenNames[lane]);
  }

  stage(stage: Street): string {
    return stage === 'hole' ? this.say('replay.hole') : this.words.say(`stage.${stage}`);
  }

  /** Names the poker hand that a runner holds from the flop on, with the kicker if it matters. */
  holding(snapshot: HandSnapshot, lane: number): string {
    const standing = standingAt(snapshot, lane);
    return standing ? describeBest(this.words, standing) : '';
  }

  /**
   * Returns a status such as "Folded" or "Winner". It is empty for a runner that is still racing.
   */
  status({ race, folded, ending }: HandSnapshot, lane: number): string {
    const { state } = race.runners[lane]!;
    if (folded[lane]) return this.say('replay.folded');
    if (state === 'winner') return this.words.say('status.winner');
    if (state === 'beaten' || (state === 'out' && ending)) return this.say('replay.beaten');
    return race.hands[lane]!.includes(FACE_DOWN) ? this.say('replay.faceDown') : '';
  }

  /** Says what has just happened: who folded, who leads or who won. */
  news(snapshot: HandSnapshot): string {
    const { ending, newFolds } = snapshot;
    const folds = this.#sentenceAbout(newFolds, 'replay.folds', 'replay.fold');
    if (ending === 'folds' || ending === 'showdown') return this.#result(snapshot);
    if (ending === 'unfinished') return `${folds} ${this.say('replay.unfinished')}`.trim();
    return folds || this.#leaders(snapshot);
  }

  /** Describes the stage, the board and every runner's share, for a screen reader. */
  describe(snapshot: HandSnapshot): string {
    const { board, runners } = snapshot.race;
    const cards = board.length ? `: ${this.words.cards(board)}` : '';
    const standings = runners.flatMap(({ chance, state }, lane) =>
      chance === null || state !== 'running' ? [] : `${this.name(lane)}: ${this.share(chance)}.`,
    );
    return [`${this.stage(snapshot.stage)}${cards}.`, this.news(snapshot), ...standings].join(' ');
  }

  share(share: number): string {
    return this.say('replay.share', { percent: this.words.chance(share) });
  }

  /** Returns the notes that explain the race, such as which players are left out. */
  notes(): string[] {
    const { players, isRunTwice } = this.hand;
    return [
      this.#nonRunnerNames.length
        ? this.say('replay.unseen', { names: this.#list(this.#nonRunnerNames) })
        : '',
      isRunTwice ? this.say('replay.runTwice') : '',
      players.filter(({ cards }) => cards).length > 1 ? this.say('replay.shares') : '',
    ].filter(Boolean);
  }

  #result(snapshot: HandSnapshot): string {
    const winners = winnersOf(snapshot.race);
    if (snapshot.ending === 'folds') return this.#sentenceAbout(winners, 'replay.winsByFolds');
    const hands = winners.map((lane) => this.holding(snapshot, lane));
    // Winners with different or unknown hands may have won different side pots or boards, so this
    // is not called a split.
    if (new Set(hands).size > 1 || hands.includes('')) {
      return winners
        .map((lane, at) => {
          const hand = hands[at]!;
          return this.say(hand ? 'replay.wins' : 'replay.winsUnknown', {
            name: isolate(this.name(lane)),
            hand,
          });
        })
        .join(' ');
    }
    const { players } = this.hand;
    const couldUnknownHandWin =
      !recordedWinnersOf(players).length &&
      players.some(({ cards, folded, hasMucked }) => !cards && !folded && !hasMucked);
    const key = couldUnknownHandWin ? 'replay.bestShown' : 'replay.wins';
    return this.#sentenceAbout(winners, key, 'replay.split', { hand: hands[0]! });
  }

  #leaders({ race: { runners } }: HandSnapshot): string {
    const most = Math.max(...runners.map(({ chance }) => chance ?? 0));
    const lanes = runners.flatMap(({ chance }, lane) =>
      chance && most - chance < SAME_SHARE ? lane : [],
    );
    return this.#sentenceAbout(lanes, 'replay.leads', 'replay.level');
  }

  /** Builds a sentence with the key for one runner or for several. It is empty for no runners. */
  #sentenceAbout(
    lanes: readonly number[],
    one: ReplayKey,
    several = one,
    values: Values = {},
  ): string {
    if (!lanes.length) return '';
    const names = this.#list(lanes.map((lane) => this.name(lane)));
    return this.say(lanes.length > 1 ? several : one, { ...values, name: names, names });
  }

  #list(names: readonly string[]): string {
    return new Intl.ListFormat(this.words.lang).format(names.map(isolate));
  }
}

/**
 * Wraps a right-to-left name in Unicode isolates, so that it cannot reorder the sentence around it.
 * The range covers Hebrew, Arabic and the other right-to-left scripts beside them.
 */
const isolate = (name: string): string =>
  /[\u0590-\u08FF]/.test(name) ? `\u2068${name}\u2069` : name;
