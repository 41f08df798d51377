/** A token's default value. `dark` is given only where it differs from `light`. */
export interface TokenDefault {
  readonly light: string;
  readonly dark?: string;
}

/**
 * The default of every token that has one. The tags and `dist/hedge-tokens.css` both use this table.
 * A default must not depend on another token: the style sheet would work it out once, at the root of
 * the page. It would then ignore a rule that sets the other token on an element inside.
 */
export const TOKEN_DEFAULTS = {
  '--hedge-color-accent': { light: '#0d6b43', dark: '#f2c14e' },
  '--hedge-color-surface': { light: '#f7f4ea', dark: '#151b19' },
  '--hedge-color-text': { light: '#1c2420', dark: '#f1efe6' },
  '--hedge-color-felt': { light: '#12603f', dark: '#0e4530' },
  '--hedge-color-rail': { light: '#2b1911' },
  '--hedge-color-trim': { light: '#ffd666' },
  '--hedge-color-hand': { light: 'transparent' },
  '--hedge-color-price': { light: '#ffd666' },
  '--hedge-color-win': { light: '#ffd666' },
  '--hedge-color-loss': { light: '#ff9d94' },
  '--hedge-color-card-back': { light: '#9c1f33' },
  '--hedge-color-sky': { light: '#62b0e8', dark: '#141a45' },
  '--hedge-color-grass': { light: '#4f9a38', dark: '#256132' },
  '--hedge-color-dirt': { light: '#6fb544', dark: '#3f9440' },
  '--hedge-color-chip-1': { light: '#5d6877' },
  '--hedge-color-chip-2': { light: '#1f62c9' },
  '--hedge-color-chip-3': { light: '#c9222f' },
  '--hedge-color-chip-4': { light: '#14873f' },
  '--hedge-color-chip-5': { light: '#202127' },
  '--hedge-color-silk-1': { light: '#cf2233' },
  '--hedge-color-silk-2': { light: '#1c5fd0' },
  '--hedge-color-silk-3': { light: '#ffd21f' },
  '--hedge-color-silk-4': { light: '#7d35b8' },
  '--hedge-color-silk-5': { light: '#ff8a2b' },
  '--hedge-color-silk-6': { light: '#f5f3ec' },
  '--hedge-color-silk-7': { light: '#12805c' },
  '--hedge-color-silk-8': { light: '#ff8fc4' },
  '--hedge-color-silk-9': { light: '#22252b' },
  '--hedge-color-silk-10': { light: '#5fd4e8' },
  '--hedge-card-back-image': { light: 'none' },
  '--hedge-radius': { light: '12px' },
} as const satisfies Record<string, TokenDefault>;

export type TokenName = keyof typeof TOKEN_DEFAULTS;

/** Returns a token's default as CSS. It uses `light-dark()` if the two schemes differ. */
export function defaultOf(name: TokenName): string {
  const { light, dark }: TokenDefault = TOKEN_DEFAULTS[name];
  return dark ? `light-dark(${light}, ${dark})` : light;
}
