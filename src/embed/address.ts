import { cannotUse } from '../input/text.js';

/** The parts of the iframe page's address. */
export interface Address {
  /** Each name in the query, in lower case, with the different values that it was given. */
  readonly options: ReadonlyMap<string, readonly string[]>;
  /** The text after `#`, still encoded. */
  readonly fragment: string;
}

/** People forget to write the `#` of a colour as `%23`. It would then start the fragment. */
const HASH_OF_A_COLOR = /(?<=color-[\w-]+=)#(?=[\da-f]{3,8}(?:[&#]|$))/gi;

/** Social networks and newsletters add these to any link, so they are not the author's mistake. */
const TRACKING_NAME = /^(utm_|mc_|_g)|clid$/;

/** Splits an address into its options and its fragment. */
export function readAddress(href: string): Address {
  const { searchParams, hash } = new URL(href.replace(HASH_OF_A_COLOR, '%23'));
  const options = new Map<string, string[]>();
  searchParams.forEach((value, written) => {
    // An address that was copied from HTML has `&amp;`. A design token may be written with its full
    // CSS name, which starts with `--hedge-`.
    const name = written
      .trim()
      .toLowerCase()
      .replace(/^(amp;)*(--hedge-)?/, '');
    if (TRACKING_NAME.test(name)) return;
    options.set(name, [...new Set([...(options.get(name) ?? []), value.trim()])]);
  });
  return { options, fragment: hash.slice(1) };
}

/** Resolves a URL against the page's address. It throws if the URL is on another origin. */
export function sameOriginUrl(value: string, pageHref: string): string {
  const page = new URL(pageHref);
  try {
    const url = new URL(value, page);
    if (url.protocol === page.protocol && url.host === page.host) return url.href;
  } catch {
    // A malformed URL gets the same advice.
  }
  throw cannotUse(value, `an address on this page's own origin, ${page.origin}`);
}
