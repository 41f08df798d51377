import { readdirSync, readFileSync } from 'node:fs';
import * as analyzer from '@custom-elements-manifest/analyzer';
// @ts-expect-error -- the package has no types for its framework plugins
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { tsImport } from 'tsx/esm/api';
import { fromRoot } from '../root.js';
import { elementsOf } from './elements.js';
import { partsByTag } from './parts.js';

/**
 * @import { Element } from './elements.js'
 * @import { TypeReader } from './type-reader.js'
 */

const EVENTS = fromRoot('src/events/events.ts');

/** @type {(member: import('custom-elements-manifest/schema.js').ClassMember) => boolean} */
const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !/^#|Callback$/.test(name);

/**
 * Keeps only an element's public API, and adds the types that the compiler infers.
 * @param {Element} element
 * @param {string} path
 * @param {TypeReader} types
 * @returns {Element}
 */
function publicFace(element, path, types) {
  const symbol = types.exportsOf(fromRoot(path)).get(element.name);
  const eventMap = types.exportsOf(EVENTS).get('HedgeEventMap');
  /** @type {(name: string | undefined, owner?: typeof symbol) => { type?: { text: string } }} */
  const typed = (name = '', owner = symbol) => {
    const member = types.member(owner, name);
    return member ? { type: { text: types.typeOf(member) } } : {};
  };
  /** @type {(name: string | undefined) => { default?: string }} Resolves a constant to its value. */
  const constantDefault = (name = '') => {
    const value = types.constantOf(types.member(symbol, name));
    return value ? { default: value } : {};
  };
  /** @type {(name: string) => boolean} An override of an internal member is internal too. */
  const isInternal = (name) =>
    Boolean(
      types
        .member(symbol, name)
        ?.getJsDocTags(types.checker)
        .some((tag) => tag.name === 'internal'),
    );

  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: element.members
      ?.filter((member) => isPublic(member) && !isInternal(member.name))
      .map((member) =>
        member.kind === 'field'
          ? { ...member, ...typed(member.name), ...constantDefault(member.name) }
          : member,
      ),
    attributes: element.attributes?.map((attribute) => ({
      ...attribute,
      ...typed(attribute.fieldName),
      ...constantDefault(attribute.fieldName),
    })),
    // The analyzer mistakes the variable in `new Event(type)` for an event's name.
    events: element.events
      ?.filter((event) => event.description)
      .map((event) => ({ ...event, ...typed(event.name, eventMap) })),
  };
}

const { kebabCase } = await tsImport('../../src/input/text.ts', import.meta.url);

/**
 * The analyzer's Lit plugin recognises only Lit's decorator names, and needs the attribute written out.
 * @param {string} source
 */
const asLitSource = (source) =>
  source.replace(
    /@parsedProperty\((?:\{(.*?)\})?\)(\s+(?:get )?)(\w+)/gs,
    (_, options = '', gap, name) => {
      const attribute = options.includes('attribute:') ? '' : `attribute: '${kebabCase(name)}',`;
      return `@property({ ${attribute} ${options} })${gap}${name}`;
    },
  );

/**
 * @param {TypeReader} types
 * @returns {import('./elements.js').Manifest} One module for each tag, at the path that registers it.
 */
export function analyze(types) {
  const { create, ts } = /** @type {any} */ (analyzer);
  const paths = readdirSync(fromRoot('src'), { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((path) => /^src\/(components|element)\/.*\.ts$/.test(path))
    .sort();
  const read = (/** @type {string} */ path) => asLitSource(readFileSync(fromRoot(path), 'utf8'));
  const sources = paths.map((path) =>
    ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true),
  );
  /** @type {import('./elements.js').Manifest} */
  const found = create({ modules: sources, plugins: litPlugin() });

  const tags = found.modules.flatMap((module) =>
    elementsOf({ ...found, modules: [module] }).map((element) => ({
      element,
      file: module.path,
      source: read(module.path),
    })),
  );
  const parts = partsByTag(tags);

  /** @type {import('custom-elements-manifest/schema.js').Module[]} */
  const modules = tags.map(({ element, file }) => {
    const path = file.replace(/^src(.*)\/.*$/, 'dist/lib$1/define.js');
    const declaration = { name: element.name, module: path };
    const cssParts = parts.get(element.tagName);
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        { ...publicFace(element, file, types), ...(cssParts?.length && { cssParts }) },
      ],
      exports: [{ kind: 'custom-element-definition', name: element.tagName, declaration }],
    };
  });
  // The base classes are not public, so the manifest does not mention them.
  const json = JSON.stringify({ ...found, readme: 'README.md', modules }, (key, value) =>
    key === 'inheritedFrom' ? undefined : value,
  );
  return JSON.parse(json);
}
