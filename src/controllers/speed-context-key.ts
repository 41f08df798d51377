import { createContext } from '@lit/context';
import { emitInOrder } from '../element/events.js';
import { SpeedContext } from '../settings/speed-context.js';
import { pageSingleton } from '../shared-state/page-singleton.js';

export const speedContextKey = createContext<SpeedContext, symbol>(
  Symbol.for('hedge-elements.speed'),
);

/** Shared by every element that has no provider. */
export const pageSpeedContext = pageSingleton(
  'page-scope',
  () => new SpeedContext((type, detail) => emitInOrder(document, type, detail), true),
);
