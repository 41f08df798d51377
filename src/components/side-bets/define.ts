import { define } from '../../element/define.js';
import { HedgeSideBets } from './side-bets.js';

define('hedge-side-bets', HedgeSideBets);

export { HedgeSideBets };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-side-bets': HedgeSideBets;
  }
}
