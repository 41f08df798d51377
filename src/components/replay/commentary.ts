import type { Street } from '../../history/hand-record.js';
import { describeBest } from '../../i18n/describe-standing.js';
import type { replayWords } from '../../i18n/english-replay.js';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { Language, Values } from '../../i18n/language.js';
import { FACE_DOWN } from '../../poker/cards.js';
import { winnersOf } from '../../race/race.js';
import type { Position } from './positions.js';
import { runnersOf, type ReplayedHand } from './replayed-hand.js';
import { standingAt } from './standings.js';

type ReplayKey = keyof typeof replayWords;

/** Shares closer than this are shown as the same figure. */
const SAME_SHARE = 0.05;

/** One hand in words. */
export class Commentary {
  readonly hand: ReplayedHand;
  readonly words: GameLanguage;
  /** By lane, as given: empty for a runner that goes by its number. */
  readonly givenNames: readonly string[];

  readonly #replayWords: Language<ReplayKey>;
  readonly #unseen: readonly string[];

  /** `names` stand in for the record's, player by player. */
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
    // Lanes are numbered without those who do not run, so a bare number would then name two players.
    const numbered = ({ name }: { name: string }, at: number): string =>
      name || (runners.length < players.length ? words.runner(at) : '');
    const labels = players.map(numbered);
    this.givenNames = labels.filter((_, at) => runners.includes(players[at]!));
    this.#unseen = labels.filter((_, at) => !runners.includes(players[at]!));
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

  /** What a runner holds, from the flop on, with the kicker if that decides. */
  holding(position: Position, lane: number): string {
    const standing = standingAt(position, lane);
    return standing ? describeBest(this.words, standing) : '';
  }

  /** A runner's standing, where a share does not say it. */
  status({ race, folded, ending }: Position, lane: number): string {
    const { state } = race.runners[lane]!;
    if (folded[lane]) return this.say('replay.folded');
    if (state === 'winner') return this.words.say('status.winner');
    if (state === 'beaten' || (state === 'out' && ending)) return this.say('replay.beaten');
    return race.hands[lane]!.includes(FACE_DOWN) ? this.say('replay.faceDown') : '';
  }

  /** What has just happened. */
  news(position: Position): string {
    const { ending, newFolds } = position;
    const folds = this.#about(newFolds, 'replay.folds', 'replay.fold');
    if (ending === 'folds' || ending === 'showdown') return this.#result(position);
    const after = ending ? this.say('replay.unfinished') : folds ? '' : this.#leaders(position);
    return `${folds} ${after}`.trim();
  }

  /** The whole picture, for someone who cannot see it. */
  describe(position: Position): string {
    const { board, runners } = position.race;
    const cards = board.length ? `: ${this.words.cards(board)}` : '';
    const standings = runners.flatMap(({ chance, state }, lane) =>
      chance === null || state !== 'running' ? [] : `${this.name(lane)}: ${this.share(chance)}.`,
    );
    return [`${this.stage(position.stage)}${cards}.`, this.news(position), ...standings].join(' ');
  }

  share(share: number): string {
    return this.say('replay.share', { percent: this.words.chance(share) });
  }

  /** What a reader must know to take the picture rightly. */
  notes(): string[] {
    const { players, isRunTwice } = this.hand;
    return [
      this.#unseen.length ? this.say('replay.unseen', { names: this.#list(this.#unseen) }) : '',
      isRunTwice ? this.say('replay.runTwice') : '',
      players.filter(({ cards }) => cards).length > 1 ? this.say('replay.shares') : '',
    ].filter(Boolean);
  }

  #result(position: Position): string {
    const winners = winnersOf(position.race);
    if (position.ending === 'folds') return this.#about(winners, 'replay.winsByFolds');
    const hand = this.holding(position, winners[0]!);
    const isUnseenIn = this.hand.players.some(({ cards, folded }) => !cards && !folded);
    return this.#about(winners, isUnseenIn ? 'replay.bestShown' : 'replay.wins', 'replay.split', {
      hand,
    });
  }

  #leaders({ race: { runners } }: Position): string {
    const most = Math.max(...runners.map(({ chance }) => chance ?? 0));
    const lanes = runners.flatMap(({ chance }, lane) =>
      chance && most - chance < SAME_SHARE ? lane : [],
    );
    return this.#about(lanes, 'replay.leads', 'replay.level');
  }

  /** A sentence about one runner or several; nothing about none. */
  #about(lanes: readonly number[], one: ReplayKey, several = one, values: Values = {}): string {
    if (!lanes.length) return '';
    const names = this.#list(lanes.map((lane) => this.name(lane)));
    return this.say(lanes.length > 1 ? several : one, { ...values, name: names, names });
  }

  #list(names: readonly string[]): string {
    return new Intl.ListFormat(this.words.lang).format(names.map(isolate));
  }
}

/** Keeps a right-to-left name from reordering the sentence round it. */
const isolate = (name: string): string =>
  /[\u0590-\u08FF]/.test(name) ? `\u2068${name}\u2069` : name;
