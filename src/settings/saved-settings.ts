import { pageSingleton } from '../browser/page-singleton.js';
import { isRecord } from '../data/is-record.js';
import { Listeners } from '../subscriptions/listeners.js';
import { readValidSettings, type Settings } from './settings.js';

const VERSION = 1;
const keyOf = (profile: string): string => `hedge:settings:${profile}`;

/** Choices that could not be saved because storage is blocked or full, by storage key. */
const unsaved = pageSingleton('unsaved-settings', () => new Map<string, Partial<Settings>>());

/**
 * Notifies listeners of every save. For a save on this page, they receive the profile and the
 * chosen settings. For a save in another tab, they receive no arguments.
 */
export const saves = pageSingleton('settings-saves', () => {
  const listeners = new Listeners<[profile?: string, chosen?: Partial<Settings>]>(() => {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key) unsaved.delete(key);
      listeners.notify();
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  });
  return listeners;
});

function readRecord(key: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(localStorage.getItem(key) ?? '');
    if (isRecord(record)) return record;
  } catch {
    // The record is missing or damaged, or storage is blocked. In a sandboxed frame, even reading
    // `localStorage` throws.
  }
  return {};
}

export function loadSettings(profile: string): Partial<Settings> {
  const key = keyOf(profile);
  return { ...readValidSettings(readRecord(key)), ...unsaved.get(key) };
}

/** Overwrites only the chosen fields, so that fields stored by a later version are kept. */
export function saveSettings(profile: string, chosen: Partial<Settings>): void {
  const key = keyOf(profile);
  const { version, ...stored } = readRecord(key);
  const fields = { ...unsaved.get(key), ...chosen };
  const isLater = typeof version === 'number' && version > VERSION;
  try {
    const record = { version: isLater ? version : VERSION, ...stored, ...fields };
    localStorage.setItem(key, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, fields);
  }
  saves.notify(profile, chosen);
}
