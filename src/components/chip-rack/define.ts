import { define } from '../../element/define.js';
import { HedgeChipRack } from './chip-rack.js';

define('hedge-chip-rack', HedgeChipRack);

export { HedgeChipRack };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-chip-rack': HedgeChipRack;
  }
}
