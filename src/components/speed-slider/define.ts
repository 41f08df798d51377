import { define } from '../../element/define.js';
import { HedgeSpeedSlider } from './speed-slider.js';

define('hedge-speed-slider', HedgeSpeedSlider);

export { HedgeSpeedSlider };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-speed-slider': HedgeSpeedSlider;
  }
}
