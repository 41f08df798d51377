import '../card/define.js';
import { define } from '../../element/define.js';
import { HedgeReplay } from './replay.js';

define('hedge-replay', HedgeReplay);

export { HedgeReplay };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-replay': HedgeReplay;
  }
}
