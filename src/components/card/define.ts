import { define } from '../../element/define.js';
import { HedgeCard } from './card.js';

define('hedge-card', HedgeCard);

export { HedgeCard };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-card': HedgeCard;
  }
}
