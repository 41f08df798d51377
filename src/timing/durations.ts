import { registerVariable } from '../browser/register-variable.js';

/** These are in milliseconds, except `trackSpeed`, which is in scene units per second. */
export const DEFAULT_DURATIONS = {
  stagger: 300,
  launch: 100,
  flightMin: 350,
  flightMax: 500,
  flip: 280,
  gather: 500,
  settle: 800,
  win: 1500,
  trackSpeed: 400,
};
export type Durations = Readonly<typeof DEFAULT_DURATIONS>;
type Name = keyof Durations;

/** The CSS variable that sets each duration. */
export const DURATION_VARIABLES: Record<Name, string> = {
  stagger: '--hedge-duration-stagger',
  launch: '--hedge-duration-launch',
  flightMin: '--hedge-duration-flight-min',
  flightMax: '--hedge-duration-flight-max',
  flip: '--hedge-duration-flip',
  gather: '--hedge-duration-gather',
  settle: '--hedge-duration-settle',
  win: '--hedge-duration-win',
  trackSpeed: '--hedge-track-speed',
};
const NAMES = Object.keys(DURATION_VARIABLES) as Name[];

/**
 * Larger values are ignored, because every sequence must end. Browsers turn `calc(infinity * 1s)`
 * into a huge number.
 */
const ENDLESS = 1e9;

export function registerDurations(page: Document): void {
  for (const name of NAMES) {
    const value = DEFAULT_DURATIONS[name];
    if (name === 'trackSpeed')
      registerVariable(DURATION_VARIABLES[name], '<number>', `${value}`, page);
    else registerVariable(DURATION_VARIABLES[name], '<time>', `${value}ms`, page);
  }
}

/** Reads an element's durations from CSS, before Fast Play and game speed are applied. */
export function readDurations(element: Element): Durations {
  const style = getComputedStyle(element);
  const durations = { ...DEFAULT_DURATIONS };
  for (const name of NAMES) {
    const text = style.getPropertyValue(DURATION_VARIABLES[name]);
    const isSeconds = text.endsWith('s') && !text.endsWith('ms');
    // Browsers return seconds in single precision. Rounding keeps 0.28 s at exactly 280 ms.
    const value = Number((parseFloat(text) * (isSeconds ? 1000 : 1)).toPrecision(6));
    if ((name === 'trackSpeed' ? value > 0 : value >= 0) && value < ENDLESS) {
      durations[name] = value;
    }
  }
  return durations;
}
