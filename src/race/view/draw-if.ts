import { nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';

/** Renders a drawing only while it is needed, and draws it again only when its inputs change. */
export const drawIf = <Inputs extends unknown[]>(
  isNeeded: boolean,
  draw: (...inputs: Inputs) => unknown,
  ...inputs: Inputs
): unknown => guard([isNeeded, ...inputs], () => (isNeeded ? draw(...inputs) : nothing));

/** Renders a drawing that is always needed, and draws it again only when its inputs change. */
export const drawCached = <Inputs extends unknown[]>(
  draw: (...inputs: Inputs) => unknown,
  ...inputs: Inputs
): unknown => drawIf(true, draw, ...inputs);
