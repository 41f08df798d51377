import { isRecord } from '../data/is-record.js';
import { HedgeError } from '../errors/hedge-error.js';
import { cannotUse, checkSize, oneOf, parseText, quote } from '../input/text.js';
import { MAX_SPEED, MIN_SPEED, parseGameSpeed } from '../timing/speed.js';

/** The player's choices, before any locks are applied. */
export interface Settings {
  readonly fastPlay: boolean;
  /** The game speed, from 50 to 100 in steps of 5. */
  readonly gameSpeed: number;
  readonly sound: boolean;
  readonly fourHands: boolean;
  readonly potentialWins: boolean;
  readonly fourColour: boolean;
  readonly keyboard: boolean;
}
export type SettingName = keyof Settings;

interface Setting<Value> {
  /** The setting's name in `hide-settings`. */
  readonly id: string;
  readonly default: Value;
  /** Parses a value from the page, which may be text. */
  readonly parse: (value: unknown) => Value;
  /** Returns true if a stored value is valid. */
  readonly isStorable: (value: unknown) => boolean;
  /** True if the translated text `setting.<name>Hint` is shown under the setting. */
  readonly hasHint?: boolean;
}

const SWITCH = {
  parse: (value: unknown): boolean =>
    typeof value === 'boolean' ? value : oneOf('true', 'false')(value) === 'true',
  isStorable: (value: unknown): boolean => typeof value === 'boolean',
};

/**
 * Every setting, in the dialog's order. A setting's label is the translated text `setting.<name>`.
 */
export const SETTINGS: { readonly [Name in SettingName]: Setting<Settings[Name]> } = {
  fastPlay: { ...SWITCH, id: 'fast-play', default: false },
  gameSpeed: {
    id: 'game-speed',
    default: MAX_SPEED,
    parse: parseGameSpeed,
    isStorable: (value) => typeof value === 'number' && value >= MIN_SPEED && value <= MAX_SPEED,
  },
  sound: { ...SWITCH, id: 'sound', default: false },
  fourHands: { ...SWITCH, id: 'four-hands', default: false, hasHint: true },
  potentialWins: { ...SWITCH, id: 'potential-wins', default: true },
  fourColour: { ...SWITCH, id: 'four-colour', default: false },
  keyboard: { ...SWITCH, id: 'keyboard', default: false, hasHint: true },
};

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].default]),
) as unknown as Settings;

const unknownSetting = (name: unknown, known: readonly string[]): HedgeError =>
  new HedgeError('bad-value', `Unknown setting ${quote(name)}: expected ${known.join(', ')}.`);

/**
 * Parses settings from the page. One invalid field rejects them all, so that the settings are never
 * partly applied.
 */
export function parseSettings(input: unknown): Partial<Settings> {
  if (!isRecord(input)) {
    throw cannotUse(input, 'an object of settings');
  }
  const settings: Record<string, boolean | number> = {};
  for (const [name, value] of Object.entries(input)) {
    // `version` is ignored, so that the page can pass back a stored record as it is.
    if (value === null || value === undefined || name === 'version') continue;
    if (!Object.hasOwn(SETTINGS, name)) throw unknownSetting(name, SETTING_NAMES);
    settings[name] = SETTINGS[name as SettingName].parse(value);
  }
  return settings;
}

/**
 * Returns the valid fields of a stored record. Only the damaged fields fall back to their defaults.
 */
export function readValidSettings(stored: Record<string, unknown>): Partial<Settings> {
  const names = SETTING_NAMES.filter((name) => SETTINGS[name].isStorable(stored[name]));
  return parseSettings(Object.fromEntries(names.map((name) => [name, stored[name]])));
}

/**
 * Parses a list of settings, as in `hide-settings`, and returns their ids. It also accepts
 * `fastPlay` for `fast-play`.
 */
export function parseSettingIds(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  checkSize(items);
  const ids = SETTING_NAMES.map((name) => SETTINGS[name].id);
  const letters = (word: string): string =>
    word.toLowerCase().replace(/[-_]/g, '').replace('color', 'colour');
  return items
    .flatMap((item) => parseText(item).match(/[^\s,;"'[\]]+/g) ?? [])
    .map((word) => {
      const id = ids.find((known) => letters(known) === letters(word));
      if (id) return id;
      throw unknownSetting(word, ids);
    });
}
