import { range } from '../data/range.js';
import { MAX_HANDS } from '../input/hand-limits.js';

/**
 * Builds a `part` attribute from a name and the states that are true. For example,
 * `partNames('chip', { selected: true, unavailable: false })` gives `chip selected`.
 */
export const partNames = (name: string, states: Record<string, unknown>): string =>
  [name, ...Object.keys(states).filter((state) => states[state])].join(' ');

/**
 * The `exportparts` value for a tag that is rendered inside another tag. It lists every part, so
 * that a page can style all of them from the outermost tag. Add each new part here.
 */
export const EVERY_PART = [
  'card, card-face, card-back, board',
  'hand, favourite, cant-lose, dead, winner, backed, runner-number, runner-name',
  ...range(MAX_HANDS).map((index) => `runner-${index + 1}`),
  'price, rising, falling, closed, chance, badge, holding, outs, stake, cancel-button',
  'position, gain, loss, cover',
  'bet-slip, slip-bet, pending, open, won, lost, cashed-out, remove-button, slip-totals, slip-hands',
  'side-bets, side-bet, staked, side-price, cash-out-button, confirming, cash-out-note, cash-out-cancel-button',
  'felt, shoe, message, result, profit, refusal',
  'chip, selected, unavailable, undo-button, run-button',
  'balance, figure, figure-label, figure-value, refill-button',
  'settings-button, dialog, close-button, history, setting, setting-value, switch, slider, checked, disabled, locked, lock-reason',
  'course, caption, progress, post, grass-card, flop, turn, river, fence, finish, horse, out',
].join();
