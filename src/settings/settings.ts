import { isRecord } from '../data/is-record.js';
import { HedgeError } from '../errors/hedge-error.js';
import { cannotUse, checkSize, oneOf, parseText, quote } from '../input/text.js';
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

interface Setting<Value> {
  /** Its name in `hide-settings`. */
  readonly id: string;
  readonly default: Value;
  /** Reads a value from a host, who may write it as text. */
  readonly parse: (value: unknown) => Value;
  /** Whether a stored value is undamaged. */
  readonly isStorable: (value: unknown) => boolean;
  /** Whether the words have a `setting.<name>Hint` to show under it. */
  readonly hasHint?: boolean;
}

const SWITCH = {
  parse: (value: unknown): boolean =>
    typeof value === 'boolean' ? value : oneOf('true', 'false')(value) === 'true',
  isStorable: (value: unknown): boolean => typeof value === 'boolean',
};

/** Every setting, in the dialog's order. Its label is the word `setting.<name>`. */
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

/** Settings from a host. One bad field refuses them all, so that none is half applied. */
export function parseSettings(input: unknown): Partial<Settings> {
  if (!isRecord(input)) {
    throw cannotUse(input, 'an object of settings');
  }
  const settings: Record<string, boolean | number> = {};
  for (const [name, value] of Object.entries(input)) {
    // `version` is let by so that a host can hand back the stored form.
    if (value === null || value === undefined || name === 'version') continue;
    if (!Object.hasOwn(SETTINGS, name)) throw unknownSetting(name, SETTING_NAMES);
    settings[name] = SETTINGS[name as SettingName].parse(value);
  }
  return settings;
}

/** The undamaged fields of a stored record. A damaged one is left out, and so falls back alone. */
export function salvageSettings(stored: Record<string, unknown>): Partial<Settings> {
  const names = SETTING_NAMES.filter((name) => SETTINGS[name].isStorable(stored[name]));
  return parseSettings(Object.fromEntries(names.map((name) => [name, stored[name]])));
}

/** Reads a list of settings, as for `hide-settings`, and gives their ids. `fastPlay` is `fast-play`. */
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
