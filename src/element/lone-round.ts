import { isHedgeError } from '../errors/hedge-error.js';
import { parseActions } from '../game/bet-notation.js';
import {
  checkDistinct,
  checkFaceUp,
  FACE_DOWN,
  parseBoard,
  parseHands,
  type CardList,
} from '../poker/cards.js';
import { playDescribedRound } from '../store/described-round.js';
import type { GameSnapshot } from '../store/snapshot.js';
import type { HedgeElement } from './hedge-element.js';

/** The attributes that describe a round. A tag has only the optional ones that change its look. */
export interface RoundAttributes {
  readonly hands: CardList | null;
  readonly board: CardList | null;
  readonly bets: string | null;
  readonly currency: string;
  readonly names?: string | readonly string[] | null;
  readonly cashOut?: boolean;
  readonly sideBets?: boolean;
  readonly disabled?: boolean;
}

interface Cards {
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
}

const NO_CARDS: Cards = { hands: [], board: [] };

/** The round that a tag's attributes describe, which the tag shows while it is outside a game. */
export class LoneRound {
  readonly #host: HedgeElement & RoundAttributes;
  readonly #alwaysOn: Pick<RoundAttributes, 'cashOut' | 'sideBets'>;
  #bets: string | null = null;
  #snapshot: GameSnapshot | undefined;

  /**
   * @param alwaysOn Features that are always on for this tag, because its purpose is to show them.
   * The tag has no attribute for them.
   */
  constructor(
    host: HedgeElement & RoundAttributes,
    alwaysOn: Pick<RoundAttributes, 'cashOut' | 'sideBets'> = {},
  ) {
    this.#host = host;
    this.#alwaysOn = alwaysOn;
  }

  /** The round's snapshot. It is `undefined` if there are no hands, or if a card is face down. */
  get snapshot(): GameSnapshot | undefined {
    return this.#snapshot;
  }

  /** The `bets` that the snapshot shows. They differ from the attribute if that was refused. */
  get bets(): string | null {
    return this.#bets;
  }

  /** Validates `hands`, `board` and `bets`. If the cards are refused, the last round stays. */
  read(): void {
    const host = this.#host;
    const hands = host.check('hands', host.hands, () => {
      const given = parseHands(host.hands);
      checkFaceUp(given.flat());
      return given;
    });
    const board = this.readBoard(hands ?? []);
    if (hands && board) this.readBets({ hands, board });
  }

  /** Validates `board`, whose cards must be known and must not be in `hands`. */
  readBoard(hands: Cards['hands']): string[] | undefined {
    const host = this.#host;
    return host.check('board', host.board, () => {
      const board = parseBoard(host.board);
      checkFaceUp(board);
      checkDistinct([...hands.flat(), ...board]);
      return board;
    });
  }

  /** Validates `bets`, for a tag that has validated its cards by itself. */
  readBets(cards = NO_CARDS): void {
    const host = this.#host;
    const isValid = host.check('bets', host.bets, () => {
      this.#play(cards, host.bets);
      return true;
    });
    if (isValid) return;
    // The last valid bets stay, unless they are impossible in the new round.
    try {
      this.#play(cards, this.#bets);
    } catch (error) {
      if (!isHedgeError(error)) throw error;
      this.#play(cards, null);
    }
  }

  #play(cards: Cards, bets: string | null): void {
    const { currency, names, cashOut, sideBets, disabled } = this.#host;
    const { hands, board } = cards;
    const allCards = [...hands.flat(), ...board];
    if (bets !== null) checkFaceUp(allCards);
    const actions = bets === null ? [] : parseActions(bets, hands, currency);
    const isPlayable = hands.length > 0 && !allCards.includes(FACE_DOWN);
    this.#snapshot = isPlayable
      ? playDescribedRound({
          hands,
          board,
          actions,
          currency,
          names: Array.isArray(names) ? (names as string[]) : [],
          cashOut: !!cashOut,
          sideBets: !!sideBets,
          disabled: !!disabled,
          ...this.#alwaysOn,
        })
      : undefined;
    this.#bets = bets;
  }
}
