import { define } from '../../element/define.js';
import { HedgeHorse } from './horse.js';

define('hedge-horse', HedgeHorse);

export { HedgeHorse };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-horse': HedgeHorse;
  }
}
