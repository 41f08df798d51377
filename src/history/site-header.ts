import { quote } from '../input/text.js';
import { readCurrencyCode } from './amounts.js';
import { refuse } from './refuse.js';
import type { Site } from './sites.js';

/** Matches the name of any game. The group captures it only if it is Texas Hold'em. */
const GAME =
  /(?:6\+|Short ?Deck|Split|Swap) Hold.?em|Hold.?em 6\+|Short ?Deck|(?:\d Card )?(?:Omaha|Courchevel|Stud)(?: Hi\/Lo)?|\bPLO(?:-?\d)?\b|Razz|Badugi|Fusion|(?:\d Card|Triple|Single) Draw|(Hold.?em)/gi;
/** Matches stakes such as `($1/$2 USD)`, `(25/150/300)` and `(350/700(100))`. */
const STAKES = /(?:\(|, )([^\d()]{0,3}\d[^()/]*\/[^()]+)/;
const CURRENCY_SIGNS = new Map([
  ['$', 'USD'],
  ['€', 'EUR'],
  ['£', 'GBP'],
  ['¥', 'CNY'],
  ['₹', 'INR'],
]);

/** The name of a home game's club is in braces, and can contain any words. */
const withoutClub = (header: string): string => header.replace(/\{.*\}/, '');

/**
 * Refuses any game but Texas Hold'em. The game comes after a tournament's name, so the last match
 * is used.
 */
export function checkGame(header: string, isCancelled: boolean): void {
  const title = withoutClub(header);
  const [game, holdEm] = [...title.matchAll(GAME)].at(-1) ?? [];
  if (!game) refuse(`The game in ${quote(title)} is not Texas Hold'em.`);
  if (!holdEm) {
    const name = /^PLO/i.test(game) ? `Omaha (${game})` : game;
    const cancelled = isCancelled ? ', and the hand was cancelled' : '';
    refuse(`The game is ${name}, not Texas Hold'em${cancelled}.`);
  }
  if (isCancelled) refuse('The hand was cancelled.');
}

/**
 * Returns the stakes. It searches only the text after the game's name, so that it skips a
 * tournament's name.
 */
function stakesOf(header: string): string {
  const afterGame = header.split(/Hold.?em/i).at(-1)!;
  return STAKES.exec(afterGame)?.[1] ?? '';
}

/** Returns the currency of a cash game. A tournament has a buy-in in money, but is played for chips. */
export function currencyOf(header: string): string | null {
  if (/\bTournament ["#]/i.test(withoutClub(header))) return null;
  const stakes = stakesOf(header);
  const sign = [...stakes].find((character) => CURRENCY_SIGNS.has(character)) ?? '';
  return readCurrencyCode(/\b[A-Z]{3}\s*$/.exec(stakes)?.[0]) ?? CURRENCY_SIGNS.get(sign) ?? null;
}

/** Returns the text of the big blind that the header gives, for a hand in which nobody posts all of it. */
export function bigBlindOf(header: string, site: Site): string | undefined {
  // The stakes of a fixed-limit game are its two bet sizes, and the big blind is the smaller one.
  const index = /Hold.?em Limit/i.test(header) ? 0 : site.bigBlindIndex;
  const stake = stakesOf(header).split('/').at(index);
  return stake && /\d/.test(stake) ? stake : undefined;
}
