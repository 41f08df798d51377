import { registerVariable } from '../browser/register-variable.js';

/** Milliseconds, except the track's speed, which is units a second. */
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

const VARIABLES: Record<Name, string> = {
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
const NAMES = Object.keys(VARIABLES) as Name[];

/** Browsers clamp `calc(infinity * 1s)` to a huge number, and every sequence has to end. */
const ENDLESS = 1e9;

export function registerDurations(page: Document): void {
  for (const name of NAMES) {
    const [syntax, unit] = name === 'trackSpeed' ? ['<number>', ''] : ['<time>', 'ms'];
    registerVariable(VARIABLES[name], syntax, `${DEFAULT_DURATIONS[name]}${unit}`, page);
  }
}

/** The authored durations at an element, before Fast Play and game speed. */
export function readDurations(element: Element): Durations {
  const style = getComputedStyle(element);
  const durations = { ...DEFAULT_DURATIONS };
  for (const name of NAMES) {
    const text = style.getPropertyValue(VARIABLES[name]);
    // Seconds come back in single precision: 0.28 s must still be 280 ms.
    const value = Number((parseFloat(text) * (/\ds$/.test(text) ? 1000 : 1)).toPrecision(6));
    if ((name === 'trackSpeed' ? value > 0 : value >= 0) && value < ENDLESS) {
      durations[name] = value;
    }
  }
  return durations;
}
