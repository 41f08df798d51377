import '../fast-play-toggle/define.js';
import '../speed-slider/define.js';
import { define } from '../../element/define.js';
import { HedgeSettings } from './settings.js';

define('hedge-settings', HedgeSettings);

export { HedgeSettings };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-settings': HedgeSettings;
  }
}
