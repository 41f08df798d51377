import { define } from '../../element/define.js';
import { HedgeCashOutButton } from './cash-out-button.js';

define('hedge-cash-out-button', HedgeCashOutButton);

export { HedgeCashOutButton };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-cash-out-button': HedgeCashOutButton;
  }
}
