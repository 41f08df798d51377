import { cannotUse, checkSize } from '../input/text.js';
import { TOKEN_DEFAULTS } from '../theme/token-defaults.js';
import { DURATION_VARIABLES } from '../timing/durations.js';
import { sameOriginUrl } from './address.js';

const TOKENS = [
  ...Object.keys(TOKEN_DEFAULTS),
  ...Object.values(DURATION_VARIABLES),
  '--hedge-font',
];

/**
 * `CSS.supports` accepts values like these for every property, so it cannot tell whether they would
 * work.
 */
const ALWAYS_SUPPORTED = /\b(var|env|attr|if)\(|--|\\|^(inherit|initial|unset|revert(-\w+)?)$/i;

const isValid = (property: string, value: string): boolean =>
  !ALWAYS_SUPPORTED.test(value) && CSS.supports(property, value);

/** `transition-duration` and `border-radius` also take lists, but a token holds one value. */
const isOneValid = (property: string, value: string): boolean =>
  /^[\d.]+[a-z]+$/i.test(value) && isValid(property, value);

function parseColor(text: string): string {
  const color = /^[\da-f]{3,8}$/i.test(text) ? `#${text}` : text;
  if (isValid('color', color)) return color;
  throw cannotUse(text, 'a CSS colour, such as %235b2a86 or navy');
}

function parseFont(text: string): string {
  if (text === '0' || isValid('font-family', text)) return text;
  throw cannotUse(text, 'a list of fonts, such as Georgia, serif');
}

function parseRadius(text: string): string {
  const length = /^[\d.]+$/.test(text) ? `${text}px` : text;
  if (isOneValid('border-radius', length)) return length;
  throw cannotUse(text, 'a length, such as 4px');
}

function parseTime(text: string): string {
  if (isOneValid('transition-duration', text)) return text;
  throw cannotUse(text, 'a time, such as 300ms');
}

function parseSpeed(text: string): string {
  if (/^[\d.]+$/.test(text) && Number(text) > 0) return text;
  throw cannotUse(text, 'a number above 0, such as 400');
}

/** Accepts `none`, gradients, or the URL of one picture, with or without `url()` around it. */
function parseImage(text: string): string {
  if (!/url\(|["']/i.test(text) && isValid('background-image', text)) return text;
  const address = /^url\(\s*(["']?)(.*?)\1\s*\)$/i.exec(text)?.[2] ?? text;
  if (/[();]/.test(address)) throw cannotUse(text, 'a gradient, or the address of one picture');
  return `url(${JSON.stringify(sameOriginUrl(address, location.href))})`;
}

function parserOf(token: string): (text: string) => string {
  if (token.startsWith('--hedge-color-')) return parseColor;
  if (token.startsWith('--hedge-duration-')) return parseTime;
  if (token.endsWith('-image')) return parseImage;
  if (token === '--hedge-radius') return parseRadius;
  return token === '--hedge-font' ? parseFont : parseSpeed;
}

/** Returns the token that an option names, so `color-accent` gives `--hedge-color-accent`. */
export const tokenNamed = (name: string): string | undefined =>
  TOKENS.find((token) => token === `--hedge-${name}`);

/** Returns the CSS for a token's value. It throws a `HedgeError` if the value does not suit it. */
export function parseTokenValue(token: string, text: string): string {
  checkSize(text);
  return parserOf(token)(text);
}
