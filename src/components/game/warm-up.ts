import type { GameLanguage } from '../../i18n/game-language.js';
import { equity } from '../../poker/equity.js';

let hasCountedOdds = false;

/**
 * Creating number formats and calculating odds are slow the first time, so do both before the deal.
 * The formats are those that a hand needs at the deal and at the first bet.
 */
export function warmUp(words: GameLanguage, currency: string, dealsLocally: boolean): void {
  words.chance(1);
  words.price(1);
  words.number(1);
  words.briefMoney(0, currency);
  words.signedMoney(0, currency);
  words.roundedSignedMoney(0, currency);
  if (!dealsLocally || hasCountedOdds) return;
  hasCountedOdds = true;
  equity('AcKc QdJh');
}
