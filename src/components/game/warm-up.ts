import type { GameLanguage } from '../../i18n/game-language.js';
import { equity } from '../../poker/equity.js';

let hasCountedOdds = false;

/**
 * Creating number formats and calculating odds are slow the first time, so do both before the deal.
 */
export function warmUp(words: GameLanguage, dealsLocally: boolean): void {
  words.chance(1);
  words.price(1);
  if (!dealsLocally || hasCountedOdds) return;
  hasCountedOdds = true;
  equity('AcKc QdJh');
}
