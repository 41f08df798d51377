import { createContext } from '@lit/context';
import { pageSingleton } from '../browser/page-singleton.js';
import { queueEvent } from '../events/event-queue.js';
import { emit } from '../events/events.js';
import { SettingsStore } from '../settings/settings-store.js';

export const speedContextKey = createContext<SettingsStore, symbol>(
  Symbol.for('hedge-elements.speed'),
);

/** The settings that are shared by every element that has no provider. */
export const pageSpeedContext = pageSingleton(
  'page-scope',
  () => new SettingsStore((type, detail) => queueEvent(() => emit(document, type, detail)), true),
);
