import { isSameJson } from '../data/same-json.js';
import { Listeners } from '../subscriptions/listeners.js';
import type { Motion, Playback } from '../timing/playback.js';
import { applyLocks, locksOf, type Locks, type ResolvedSpeed } from '../timing/speed.js';
import { loadSettings, saves, saveSettings } from './saved-settings.js';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from './settings.js';

export interface SettingsStoreOptions {
  /** `null` keeps the settings in memory. */
  readonly profile: string | null;
  readonly locks: Locks;
  readonly motion: Motion;
  readonly paused: boolean;
}

export type EmitSpeedEvent = (
  type: 'hedge-speed-change' | 'hedge-settings-change',
  detail: ResolvedSpeed | Settings,
) => void;

type Layer = { -readonly [Name in keyof Settings]?: Settings[Name] };

/** A speed context: the player's settings under a host's rules. */
export class SettingsStore implements Playback {
  profile: string | null = 'default';
  locks = locksOf({});
  motion: Motion = 'auto';
  paused = false;
  settings = DEFAULT_SETTINGS;
  resolved = applyLocks(DEFAULT_SETTINGS, this.locks);

  /** Storage is only followed while something is listening. */
  readonly changes = new Listeners(() => {
    this.#reload();
    this.#resolve();
    this.#announced = this.resolved;
    return saves.add((profile, chosen) => {
      this.#reload(profile === this.profile ? chosen : undefined);
      this.#resolve();
      this.announceSpeed();
    });
  });

  readonly #emit: EmitSpeedEvent;
  // The settings are these three laid over the defaults, in this order.
  readonly #startValues: Layer = {};
  #chosen: Layer = {};
  #hostChanges: Layer = {};
  #started: boolean;
  #options = {};
  #announced = this.resolved;

  /** One that is not `started` waits for `configure` before it touches storage. */
  constructor(emit: EmitSpeedEvent, started: boolean) {
    this.#emit = emit;
    this.#started = started;
  }

  configure(options: SettingsStoreOptions): void {
    const wasStarted = this.#started;
    if (wasStarted && isSameJson(options, this.#options)) return;
    this.#options = options;
    const isNewProfile = !wasStarted || options.profile !== this.profile;
    Object.assign(this, options);
    this.#started = true;
    if (isNewProfile && this.profile !== null) {
      this.#hostChanges = {};
      this.#reload();
    }
    this.#resolve();
    if (!wasStarted) this.#announced = this.resolved;
  }

  /** Sets a value without saving it. At start-up a saved choice wins; later, this does. */
  preset<Name extends keyof Settings>(name: Name, value: Settings[Name] | undefined): void {
    for (const layer of [this.#startValues, ...(this.#started ? [this.#hostChanges] : [])]) {
      if (value === undefined) delete layer[name];
      else layer[name] = value;
    }
    this.#resolve();
  }

  /** Takes the player's choice, and saves it. */
  choose(chosen: Partial<Settings>): void {
    const before = this.settings;
    if (this.profile === null) Object.assign(this.#chosen, chosen);
    else saveSettings(this.profile, chosen);
    this.#reload(chosen);
    this.#resolve();
    this.announceSpeed();
    if (!isSameJson(before, this.settings)) this.#emit('hedge-settings-change', this.settings);
  }

  /** Tells the page, if the speed is not what it last heard. A host's changes are told as one. */
  announceSpeed(): void {
    if (isSameJson(this.resolved, this.#announced)) return;
    this.#announced = this.resolved;
    if (this.#started) this.#emit('hedge-speed-change', this.resolved);
  }

  /** A choice made since the host set a value, here or in another tab, outranks it. */
  #reload(chosen: Partial<Settings> = {}): void {
    const before = this.#chosen;
    if (this.#started && this.profile !== null) this.#chosen = loadSettings(this.profile);
    for (const name of SETTING_NAMES) {
      if (name in chosen || before[name] !== this.#chosen[name]) delete this.#hostChanges[name];
    }
  }

  #resolve(): void {
    const layers = { ...this.#startValues, ...this.#chosen, ...this.#hostChanges };
    this.settings = Object.freeze({ ...DEFAULT_SETTINGS, ...layers });
    this.resolved = applyLocks(this.settings, this.locks);
    this.changes.notify();
  }
}
