import { range } from '../data/range.js';
import { MAX_HANDS } from '../input/hand-limits.js';

/** A `part` attribute: the name, and each state that holds. */
export const partNames = (name: string, states: Record<string, unknown>): string =>
  [name, ...Object.keys(states).filter((state) => states[state])].join(' ');

/** For `exportparts` on a tag inside another: every part is passed on under its own name. */
export const EVERY_PART = [
  'card, card-face, card-back, board',
  'hand, favourite, cant-lose, dead, winner, backed, runner-number, runner-name',
  ...range(MAX_HANDS).map((index) => `runner-${index + 1}`),
  'price, rising, falling, closed, chance, badge, holding, outs, stake, cancel-button',
  'felt, shoe, message, result, profit, refusal',
  'chip, selected, unavailable, undo-button, run-button',
  'balance, figure, figure-label, figure-value, refill-button',
  'settings-button, dialog, close-button, history, setting, setting-value, switch, slider, checked, disabled, locked, lock-reason',
  'course, progress, post, grass-card, flop, turn, river, fence, finish, horse, out',
].join();
