import type { GameLanguage } from '../../i18n/game-language.js';
import { equity } from '../../poker/equity.js';

let hasCountedOdds = false;

/** Does before the deal what is slow the first time on a page: making formats, and counting odds. */
export function warmUp(words: GameLanguage, dealsLocally: boolean): void {
  words.chance(1);
  words.price(1);
  if (!dealsLocally || hasCountedOdds) return;
  hasCountedOdds = true;
  equity('AcKc QdJh');
}
