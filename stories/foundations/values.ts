// The values on the Foundations pages. They come from the source that the tags use.

import { usesOfVariable } from '../../.storybook/manifest.js';
import { defaultTypeface } from '../../src/theme/text.styles.js';
import { TOKEN_DEFAULTS, type TokenDefault } from '../../src/theme/token-defaults.js';
import {
  DEFAULT_DURATIONS,
  DURATION_VARIABLES,
  type Durations,
} from '../../src/timing/durations.js';
import { MIN_SPEED, resolveSpeed } from '../../src/timing/speed.js';

export const tokens = Object.entries<TokenDefault>(TOKEN_DEFAULTS).map(
  ([name, { light, dark = light }]) => {
    const uses = usesOfVariable(name);
    // The game's description covers every use. Another tag describes only its own.
    const use = uses.find(({ tag }) => tag === 'hedge-game') ?? uses[0];
    return { name, light, dark, description: use?.description ?? '' };
  },
);

/** Returns the tokens whose names match. */
export const tokensLike = (pattern: RegExp): typeof tokens =>
  tokens.filter(({ name }) => pattern.test(name));

export const typeface = defaultTypeface.cssText;

export const slowestSpeed = MIN_SPEED;
const { trackSpeed, ...times } = DEFAULT_DURATIONS;
export { trackSpeed };

export const durations = Object.entries(times).map(([key, ms]) => {
  const name = DURATION_VARIABLES[key as keyof Durations];
  const uses = usesOfVariable(name);
  return {
    name,
    description: (uses.find(({ tag }) => tag === 'hedge-table') ?? uses[0])?.description ?? '',
    ms,
    fastMs: ms * resolveSpeed({ fastPlay: true }).timeScale,
    slowestMs: ms * resolveSpeed({ gameSpeed: MIN_SPEED }).timeScale,
    share: ms / Math.max(...Object.values(times)),
  };
});
