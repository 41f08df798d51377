import '../card/define.js';
import { define } from '../../element/define.js';
import { HedgeFenceTrack } from './fence-track.js';

define('hedge-fence-track', HedgeFenceTrack);

export { HedgeFenceTrack };

declare global {
  interface HTMLElementTagNameMap {
    'hedge-fence-track': HedgeFenceTrack;
  }
}
