import '../card/define.js';
import { define } from '../../element/define.js';
import { HedgeHand } from './hand.js';

define('hedge-hand', HedgeHand);

export { HedgeHand };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-hand': HedgeHand;
  }
}
