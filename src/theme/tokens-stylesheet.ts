import { DEFAULT_DURATIONS, DURATION_VARIABLES, type Durations } from '../timing/durations.js';
import { defaultOf, TOKEN_DEFAULTS, type TokenDefault, type TokenName } from './token-defaults.js';

/** The tags compare these two tokens with their defaults. `cabinet.styles.ts` explains why. */
const COMPARED: Partial<Record<TokenName, string>> = {
  '--hedge-color-surface': '--_hedge-default-surface',
  '--hedge-color-text': '--_hedge-default-text',
};

function declare(name: TokenName, value: string): string[] {
  return [name, COMPARED[name]].filter(Boolean).map((variable) => `${variable}: ${value};`);
}

/** Returns the text of `dist/hedge-tokens.css`. */
export function tokensStylesheet(): string {
  const tokens = Object.entries(TOKEN_DEFAULTS) as [TokenName, TokenDefault][];
  const durations = Object.entries(DEFAULT_DURATIONS) as [keyof Durations, number][];
  const lightValues = [
    ...tokens.flatMap(([name, { light }]) => declare(name, light)),
    ...durations.map(
      ([name, value]) =>
        `${DURATION_VARIABLES[name]}: ${value}${name === 'trackSpeed' ? '' : 'ms'};`,
    ),
  ];
  const bothSchemes = tokens.flatMap(([name, { dark }]) =>
    dark ? declare(name, defaultOf(name)) : [],
  );
  return `/*
 * The default value of each hedge-elements token, for your own CSS to read. This file is generated.
 * It is in a cascade layer, so your rules and the skins win over it. Names that start with --_ are private.
 */
@layer hedge.tokens, hedge.skin;

@layer hedge.tokens {
  :where(:root) {
    ${lightValues.join('\n    ')}
    /* The font has no default value. Without one, your own text keeps the font that it inherits. */
    --hedge-font: initial;
    --_hedge-has-defaults: var(--_hedge-unset,);
  }

  /* These colours follow the color-scheme of the element that reads them. */
  @supports (color: light-dark(#000, #fff)) {
    :where(:root) {
      ${bothSchemes.join('\n      ')}
    }
  }
}
`;
}
