import { define } from '../../element/define.js';
import { HedgeRunButton } from './run-button.js';

define('hedge-run-button', HedgeRunButton);

export { HedgeRunButton };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-run-button': HedgeRunButton;
  }
}
