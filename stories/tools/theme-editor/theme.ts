import { SKINS } from '../skins.js';

/** A picture that the designer has chosen. `url` works only in this tab. */
export interface Picture {
  readonly name: string;
  readonly url: string;
}

export interface Theme {
  /** The name of a skin. Any other text gives the default look. */
  readonly skin: string;
  /** It applies only without a skin, because each skin sets its own. */
  readonly scheme: string;
  readonly tokens: ReadonlyMap<string, string>;
  /** The key is `card-back`, or the name of a slot. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** A relative `url()` in a token is resolved against the page, so the path starts at the root. */
const pathOnSite = ({ name }: Picture): string => `/${encodeURIComponent(name)}`;

/**
 * Returns all the CSS that a page needs for a theme, including its skin. The rules are on `:root`,
 * so that they also reach a speed slider or a toggle outside the game.
 */
export function cssOf({ skin, scheme, tokens, pictures }: Theme, urlOf = pathOnSite): string {
  const skinRules = SKINS[skin]?.replaceAll(`.${skin}`, ':root').replace(/^\/\*[^]*?\*\/\n/, '');
  const back = pictures.get('card-back');
  const declarations = new Map([
    ...(skinRules ? [] : [['color-scheme', scheme] as const]),
    ...tokens,
    ...(back ? [['--hedge-card-back-image', `url("${urlOf(back)}")`] as const] : []),
  ]);
  const lines = [...declarations].map(([name, value]) => `  ${name}: ${value};\n`);
  return [
    '/* To theme only a part of your page, replace each :root with a selector for that part. */',
    `:root {\n${lines.join('')}}\n`,
    ...(skinRules ? [`/* The ${skin} skin. The rule above wins over it. */`, skinRules] : []),
  ].join('\n');
}

/** Returns the HTML of the pictures that go in the game's slots. */
export const slottedHtmlOf = ({ pictures }: Theme, urlOf = pathOnSite): string =>
  [...pictures]
    .filter(([slot]) => slot !== 'card-back')
    .map(([slot, picture]) => `  <img slot="${slot}" src="${urlOf(picture)}" alt="" />\n`)
    .join('');
