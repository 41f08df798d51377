import '../hand/define.js';
import { define } from '../../element/define.js';
import { HedgeTable } from './table.js';

define('hedge-table', HedgeTable);

export { HedgeTable };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-table': HedgeTable;
  }
}
