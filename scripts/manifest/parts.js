/** @typedef {{ name: string, description?: string }} Part */

const STATE_OF = 'A state of';

/**
 * Every name in backticks after the word "also" in a part's description is a state of that part.
 * Each state is a part too.
 * @param {Part} part
 * @returns {Part[]}
 */
function statesOf({ name, description = '' }) {
  const text = (/\balso (.*)/is.exec(description)?.[1] ?? '').replace(
    /`([a-z-]+)1` to `\1(\d+)`/,
    (_, stem, last) => [...Array(Number(last)).keys()].map((n) => `\`${stem}${n + 1}\``).join(),
  );
  return [...text.matchAll(/`([a-z\d-]+)`/g)].map(([, state = '']) => ({
    name: state,
    description: `${STATE_OF} \`${name}\`.`,
  }));
}

/** @param {Part} part */
export const isState = ({ description = '' }) => description.startsWith(STATE_OF);

/**
 * Lists every name that `::part()` reaches on each tag: its own parts, their states, and those of
 * the tags that its comment names after `@exportsparts`.
 * @param {{ element: import('./elements.js').Element, source: string }[]} tags
 * @returns {Map<string, Part[]>}
 */
export function partsByTag(tags) {
  /** @type {(tagName: string) => Part[]} */
  const partsOf = (tagName) => {
    const tag = tags.find(({ element }) => element.tagName === tagName);
    if (!tag) throw new Error(`@exportsparts names ${tagName}, which is not a tag.`);
    const own = tag.element.cssParts ?? [];
    const inner = /@exportsparts (.*)/.exec(tag.source)?.[1]?.trim().split(/\s+/) ?? [];
    const all = [...own, ...own.flatMap(statesOf), ...inner.flatMap(partsOf)];
    return all.filter(({ name }, index) => all.findIndex((part) => part.name === name) === index);
  };
  return new Map(tags.map(({ element: { tagName } }) => [tagName, partsOf(tagName)]));
}
