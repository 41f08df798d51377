import { sceneStyles } from '../../race/view/scene.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { baseStyles } from '../../theme/tokens.js';
import { betListStyles } from './bet-list.styles.js';
import { bettingStyles } from './betting.styles.js';
import { handListStyles } from './hand-list.styles.js';
import { pickerStyles } from './picker.styles.js';
import { controlStyles, replayStyles, sidewaysStyles } from './replay.styles.js';

/** Every style sheet of the replay. A later one may override an earlier one. */
export const styles = [
  baseStyles,
  buttonStyles,
  sceneStyles,
  replayStyles,
  controlStyles,
  handListStyles,
  bettingStyles,
  betListStyles,
  pickerStyles,
  sidewaysStyles,
];
