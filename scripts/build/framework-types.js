import { elementsOf, fieldsOf } from '../manifest/elements.js';

/** @typedef {import('../manifest/elements.js').Element} Element */

/** @type {(text: string | undefined) => string} */
const doc = (text) => (text ? `  /** ${text.replace(/\s+/g, ' ')} */\n` : '');

/** @param {Element} element */
function propsOf(element) {
  const lines = fieldsOf(element)
    .filter((field) => !field.readonly)
    .flatMap(({ name, attribute, description }) =>
      [...new Set([attribute ?? name, name])].map((key) => {
        const wrapper = attribute ? 'Attribute' : 'Optional';
        return `${doc(description)}  '${key}'?: ${wrapper}<Hedge.${element.name}['${name}']>;\n`;
      }),
    );
  return `export interface ${element.name}Props {\n${lines.join('')}}\n`;
}

/** @param {Element[]} elements */
const shared = (elements) => `import type * as Hedge from './classes.js';

type Optional<Value> = Value | null | undefined;
/** An attribute also accepts any string, unless its type is a list of keywords. */
type Attribute<Value> = Optional<Value | ([Extract<Value, string>] extends [never] ? string : never)>;
export type Events = Pick<HTMLElementEventMap, keyof HTMLElementEventMap & \`hedge-\${string}\`>;

${elements.map(propsOf).join('\n')}`;

/**
 * @param {Element[]} elements
 * @returns {string} The members of an interface that maps each tag to a `Tag` type.
 */
const tags = (elements) =>
  elements
    .map(
      ({ name, tagName, summary }) =>
        `${doc(summary)}  '${tagName}': Tag<Hedge.${name}, Props.${name}Props>;`,
    )
    .join('\n');

/** Every tag's class. The replay's class is not in the main entry point. */
const CLASSES = `export * from '../lib/index.js';
export type { HedgeReplay } from '../lib/entry-points/replay.js';
`;

const FRAMEWORKS = {
  react: `import type { DetailedHTMLProps, HTMLAttributes } from 'react';

type Listeners = { [Type in keyof Props.Events as \`on\${Type}\`]?: (event: Props.Events[Type]) => void };
type Tag<Element, Own> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own> & Own & Listeners;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}`,
  vue: `import type { HTMLAttributes, PublicProps } from 'vue';

type Pascal<Name extends string> = Name extends \`\${infer Word}-\${infer Rest}\` ? \`\${Capitalize<Word>}\${Pascal<Rest>}\` : Capitalize<Name>;
type Listeners = { [Type in keyof Props.Events as \`on\${Pascal<Type>}\`]?: (event: Props.Events[Type]) => void };
type Tag<Element, Own> = new () => Element & {
  $props: Omit<HTMLAttributes, keyof Own> & PublicProps & Own & Listeners;
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}`,
  svelte: `import type { HTMLAttributes } from 'svelte/elements';

type Listeners = { [Type in keyof Props.Events as \`on\${Type}\` | \`on:\${Type}\`]?: (event: Props.Events[Type]) => void };
type Tag<Element extends EventTarget, Own> = Omit<HTMLAttributes<Element>, keyof Own> & Own & Listeners;

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}`,
};

/**
 * Writes the declarations that let each framework type-check our tags in its templates. They refer
 * to the classes' own types, so an event handler's `detail` is typed. We do not use
 * @wc-toolkit/jsx-types: it rejects `hand-count="4"`, and it does not cover Vue or Svelte.
 * @param {import('../manifest/elements.js').Manifest} manifest
 * @returns {Record<string, string>} Each file's text, by name.
 */
export function frameworkTypes(manifest) {
  const elements = elementsOf(manifest);
  const files = Object.entries(FRAMEWORKS).map(([name, declarations]) => [
    `${name}.d.ts`,
    `import type * as Hedge from './classes.js';
import type * as Props from './props.js';
${declarations}

export interface Tags {
${tags(elements)}
}
`,
  ]);
  return { 'classes.d.ts': CLASSES, 'props.d.ts': shared(elements), ...Object.fromEntries(files) };
}
