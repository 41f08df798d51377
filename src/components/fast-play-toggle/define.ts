import { define } from '../../element/define.js';
import { HedgeFastPlayToggle } from './fast-play-toggle.js';

define('hedge-fast-play-toggle', HedgeFastPlayToggle);

export { HedgeFastPlayToggle };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-fast-play-toggle': HedgeFastPlayToggle;
  }
}
