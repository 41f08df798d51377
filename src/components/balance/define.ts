import { define } from '../../element/define.js';
import { HedgeBalance } from './balance.js';

define('hedge-balance', HedgeBalance);

export { HedgeBalance };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-balance': HedgeBalance;
  }
}
