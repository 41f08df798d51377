import { createContext } from '@lit/context';
import { sharedValue } from '../../page/shared-value.js';
import { Scope } from '../../settings/scope.js';
import { emitInOrder } from './events.js';

export const speedContext = createContext<Scope, symbol>(Symbol.for('hedge-elements.speed'));

/** Shared by every element that has no provider. */
export const pageScope = sharedValue(
  'page-scope',
  () => new Scope((type, detail) => emitInOrder(document, type, detail), true),
);
