import { createRequire } from 'node:module';

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const compatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The oldest browsers that the package supports (GU-11), by their names in MDN's data. */
export const FLOOR = { safari: '16.4', safari_ios: '16.4', chrome: '111', firefox: '115' };

/** @typedef {keyof typeof FLOOR} Browser */

export const BROWSERS = /** @type {Browser[]} */ (Object.keys(FLOOR));

/** @type {(version: unknown, browser: Browser) => boolean} */
const isWithinFloor = (version, browser) =>
  typeof version === 'string' &&
  version.replace('≤', '').localeCompare(FLOOR[browser], 'en', { numeric: true }) <= 0;

/**
 * @param {string} path A feature in MDN's data, such as `css.selectors.has`.
 * @returns {import('@mdn/browser-compat-data').CompatStatement | undefined}
 */
export const featureAt = (path) =>
  path.split('.').reduce((/** @type {any} */ data, key) => data?.[key], compatData)?.__compat;

/**
 * @param {string} path A feature in MDN's data. An unknown feature counts as supported.
 * @param {string} [prefix] A vendor prefix that the code also uses.
 * @returns {Browser[]} The oldest browsers that lack it.
 */
export function browsersWithout(path, prefix) {
  const support = featureAt(path)?.support;
  if (!support) return [];
  return BROWSERS.filter(
    (browser) =>
      ![support[browser] ?? []]
        .flat()
        .filter((entry) => !entry.flags && !entry.alternative_name)
        .filter((entry) => !entry.prefix || entry.prefix === prefix)
        .some(
          (entry) =>
            isWithinFloor(entry.version_added, browser) &&
            !isWithinFloor(entry.version_removed, browser),
        ),
  );
}

/** @type {(feature: string, browsers: Browser[]) => string} */
export const describeGap = (feature, browsers) =>
  `${feature} is not in ${browsers.map((browser) => `${browser} ${FLOOR[browser]}`).join(', ')}`;
