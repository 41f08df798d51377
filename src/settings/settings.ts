import { HedgeError } from '../parse/hedge-error.js';
import { oneOf, quote } from '../parse/text.js';
import { MAX_SPEED, MIN_SPEED, parseGameSpeed } from '../timing/speed.js';

/** The player's choices, before any lock. */
export interface Settings {
  readonly fastPlay: boolean;
  /** From 50 to 100, in steps of 5. */
  readonly gameSpeed: number;
  readonly sound: boolean;
  readonly fourHands: boolean;
  readonly potentialWins: boolean;
  readonly fourColour: boolean;
  readonly keyboard: boolean;
}
export type SettingName = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  fastPlay: false,
  gameSpeed: MAX_SPEED,
  sound: false,
  fourHands: false,
  potentialWins: true,
  fourColour: false,
  keyboard: false,
};
export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const parseSwitch = (value: unknown): boolean =>
  typeof value === 'boolean' ? value : oneOf('true', 'false')(value) === 'true';

/** Settings from a host. One bad field refuses them all, so that none is half applied. */
export function parseSettings(input: unknown): Partial<Settings> {
  if (!isRecord(input)) {
    throw new HedgeError(
      'bad-value',
      `Cannot use ${quote(input)}: expected an object of settings.`,
    );
  }
  const settings: Record<string, boolean | number> = {};
  for (const [name, value] of Object.entries(input)) {
    // `version` is let by so that a host can hand back the stored form.
    if (value === null || value === undefined || name === 'version') continue;
    if (!Object.hasOwn(DEFAULT_SETTINGS, name)) {
      const expected = SETTING_NAMES.join(', ');
      throw new HedgeError('bad-value', `Unknown setting ${quote(name)}: expected ${expected}.`);
    }
    settings[name] = name === 'gameSpeed' ? parseGameSpeed(value) : parseSwitch(value);
  }
  return settings;
}

/** The sound fields of a stored record. A damaged one is left out, and so falls back alone. */
export function salvageSettings(stored: Record<string, unknown>): Partial<Settings> {
  const isValid = (name: SettingName, value: unknown): boolean =>
    name === 'gameSpeed'
      ? typeof value === 'number' && value >= MIN_SPEED && value <= MAX_SPEED
      : typeof value === 'boolean';
  const names = SETTING_NAMES.filter((name) => isValid(name, stored[name]));
  return parseSettings(Object.fromEntries(names.map((name) => [name, stored[name]])));
}
