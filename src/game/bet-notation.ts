// Reads a round's bets as a person types them in the `bets` attribute, as in
// `10 on AcKd, 2 on flush; flop: cash out; turn: 5 on QsJs`.

import { badNumber, parseAmount } from '../input/numbers.js';
import { cannotUse, describeChoices, oneOf, parseText } from '../input/text.js';
import { isHedgeError } from '../errors/hedge-error.js';
import { parseCards } from '../poker/cards.js';
import { HAND_CATEGORIES } from '../poker/categories.js';
import { toMinor } from './money.js';
import type { Selection, Stage } from './table.js';

type Hands = readonly (readonly string[])[];

/** One thing that the player did. */
export interface PlayerAction {
  readonly stage: Stage;
  /** The action as it was typed, for error messages. */
  readonly text: string;
  /** The bet that the player placed. It is absent if the action is a cash out. */
  readonly bet?: { readonly selection: Selection; readonly stakeMinor: number };
}

/**
 * Splits the text into actions and stage labels, such as `flop:`. A label needs no punctuation
 * before it. A comma between two digits is a decimal comma, so it does not split the text.
 */
const SEPARATOR = /[;\n]|(?<!\d),|,(?!\d)|(?<=:)|\s(?=[a-z]+\s*:)/i;

const parseStage = oneOf('hole', 'flop', 'turn');

/** Returns the cards that the text names, or none if it is not a list of cards. */
function cardsIn(text: string): string[] {
  try {
    return parseCards(text);
  } catch (error) {
    if (isHedgeError(error)) return [];
    throw error;
  }
}

/** A hand is named by its cards. A number would be ambiguous, because index 0 is "Hand 1". */
function parseSelection(text: string, hands: Hands): Selection {
  const category = HAND_CATEGORIES.find((each) => each === text.toLowerCase().replace(/ /g, '-'));
  if (category) return { category };
  const cards = cardsIn(text).sort().join();
  const hand = hands.findIndex((each) => [...each].sort().join() === cards);
  if (hand >= 0) return { hand };
  const choices = describeChoices(hands.map((each) => each.join('')));
  throw cannotUse(text, `the cards of a hand (${choices}), or a category such as flush`);
}

function parseBet(text: string, hands: Hands, currency: string): PlayerAction['bet'] {
  const [amount, selection, ...rest] = text.split(/ on /i);
  if (!selection || rest.length) {
    throw cannotUse(text, 'one bet, as in 5 on AcKd or 2 on flush. Put a comma between two bets');
  }
  const stakeMinor = toMinor(parseAmount(amount), currency);
  if (!stakeMinor) throw badNumber(text, 'a stake above 0');
  return { selection: parseSelection(selection, hands), stakeMinor };
}

/**
 * Parses a list of bets and cash outs. Actions before the first stage label, such as `flop:`,
 * belong to the hole stage.
 */
export function parseActions(value: unknown, hands: Hands, currency: string): PlayerAction[] {
  const items = parseText(value).split(SEPARATOR);
  if (!hands.length) throw cannotUse(value, 'hands to bet on. Set the attribute hands too');
  const actions: PlayerAction[] = [];
  let stage: Stage = 'hole';
  for (const item of items) {
    const text = item.trim().replace(/\s+/g, ' ');
    if (text.endsWith(':')) stage = parseStage(text.slice(0, -1));
    else if (/^cash[ -]?out$/i.test(text)) actions.push({ stage, text });
    else if (text) actions.push({ stage, text, bet: parseBet(text, hands, currency) });
  }
  return actions;
}
