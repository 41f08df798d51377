import { define } from '../../element/define.js';
import { HedgeProvider } from './provider.js';

define('hedge-provider', HedgeProvider);

export { HedgeProvider };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-provider': HedgeProvider;
  }
}
