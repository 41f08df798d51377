import '../balance/define.js';
import '../bet-slip/define.js';
import '../board/define.js';
import '../cash-out-button/define.js';
import '../chip-rack/define.js';
import '../fence-track/define.js';
import '../message/define.js';
import '../run-button/define.js';
import '../settings/define.js';
import '../side-bets/define.js';
import '../table/define.js';
import { define } from '../../element/define.js';
import { HedgeGame } from './game.js';

define('hedge-game', HedgeGame);

export { HedgeGame };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-game': HedgeGame;
  }
}
