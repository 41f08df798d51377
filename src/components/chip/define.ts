import { define } from '../../element/define.js';
import { HedgeChip } from './chip.js';

define('hedge-chip', HedgeChip);

export { HedgeChip };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-chip': HedgeChip;
  }
}
