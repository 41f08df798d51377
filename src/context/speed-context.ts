import { createContext } from '@lit/context';
import { pageSingleton } from '../browser/page-singleton.js';
import { emitInOrder } from '../events/events.js';
import { SettingsStore } from '../settings/settings-store.js';

export const speedContextKey = createContext<SettingsStore, symbol>(
  Symbol.for('hedge-elements.speed'),
);

/** Shared by every element that has no provider. */
export const pageSpeedContext = pageSingleton(
  'page-scope',
  () => new SettingsStore((type, detail) => emitInOrder(document, type, detail), true),
);
