import { define } from '../../element/define.js';
import { HedgeMessage } from './message.js';

define('hedge-message', HedgeMessage);

export { HedgeMessage };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-message': HedgeMessage;
  }
}
