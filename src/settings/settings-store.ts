import { isSameJson } from '../data/same-json.js';
import { Listeners } from '../subscriptions/listeners.js';
import type { Motion, Playback } from '../timing/playback.js';
import { applyLocks, locksOf, type Locks, type ResolvedSpeed } from '../timing/speed.js';
import { loadSettings, saves, saveSettings } from './saved-settings.js';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from './settings.js';

export interface SettingsStoreOptions {
  /** The name that settings are saved under. With `null` they are only kept in memory. */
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

/**
 * Holds the player's settings and the page's rules for them. It is the value of the speed context.
 * Different releases share this object, so never rename a public member.
 */
export class SettingsStore implements Playback {
  profile: string | null = 'default';
  locks = locksOf({});
  motion: Motion = 'auto';
  paused = false;
  settings = DEFAULT_SETTINGS;
  resolved = applyLocks(DEFAULT_SETTINGS, this.locks);

  /** The store only listens for storage changes while it has a subscriber. */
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
  // The settings are the defaults, overridden by these three layers in order.
  readonly #startValues: Layer = {};
  #chosen: Layer = {};
  #hostChanges: Layer = {};
  #started: boolean;
  #options = {};
  #announced = this.resolved;

  /** If `started` is false, the store does not touch storage until `configure` is called. */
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

  /**
   * Sets a value without saving it. Before the store has started, a saved choice overrides the
   * value. After that, the value overrides the saved choice.
   */
  preset<Name extends keyof Settings>(name: Name, value: Settings[Name] | undefined): void {
    const layers = this.#started ? [this.#startValues, this.#hostChanges] : [this.#startValues];
    for (const layer of layers) {
      if (value === undefined) delete layer[name];
      else layer[name] = value;
    }
    this.#resolve();
  }

  /** Applies the player's choice, and saves it. */
  choose(chosen: Partial<Settings>): void {
    const before = this.settings;
    if (this.profile === null) Object.assign(this.#chosen, chosen);
    else saveSettings(this.profile, chosen);
    this.#reload(chosen);
    this.#resolve();
    this.announceSpeed();
    if (!isSameJson(before, this.settings)) this.#emit('hedge-settings-change', this.settings);
  }

  /**
   * Fires `hedge-speed-change` if the speed differs from the last event. Several changes by the
   * page give one event.
   */
  announceSpeed(): void {
    if (isSameJson(this.resolved, this.#announced)) return;
    this.#announced = this.resolved;
    if (this.#started) this.#emit('hedge-speed-change', this.resolved);
  }

  /**
   * Reads the saved settings again. A new choice by the player, in any tab, overrides the page's
   * value.
   */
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
