import type { ReactiveElement } from 'lit';
import { registerVariable } from '../../browser/register-variable.js';
import { IdleWork } from '../../controllers/idle-work.js';
import { prepareNextStrip } from '../art/horse/sprite.js';
import { LAYOUT_NUMBERS } from './layout.styles.js';

/**
 * Prepares a page for `renderScene`. It registers the CSS variables that need a type, and draws the
 * strips of the horse's sprite sheet one at a time while the page is idle.
 */
export function prepareSceneArt(host: ReactiveElement): IdleWork {
  host.addController({
    hostConnected() {
      for (const name of ['--_hedge-unit', '--_hedge-pixel']) {
        registerVariable(name, '<length>', '1px', host.ownerDocument);
      }
      for (const name of LAYOUT_NUMBERS)
        registerVariable(name, '<number>', '1', host.ownerDocument);
    },
  });
  return new IdleWork(host, () => {
    if (!prepareNextStrip()) return false;
    host.requestUpdate();
    return true;
  });
}
