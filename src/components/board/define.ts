import '../card/define.js';
import { define } from '../../element/define.js';
import { HedgeBoard } from './board.js';

define('hedge-board', HedgeBoard);

export { HedgeBoard };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-board': HedgeBoard;
  }
}
