import { define } from '../../element/define.js';
import { HedgeBetSlip } from './bet-slip.js';

define('hedge-bet-slip', HedgeBetSlip);

export { HedgeBetSlip };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-bet-slip': HedgeBetSlip;
  }
}
