import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { LANGUAGES } from '../languages.js';
import { fromRoot } from '../root.js';
import { elementsOf, readManifest } from './elements.js';
import { TypeReader } from './type-reader.js';

/** @typedef {Record<string, string>} Surface Every public name, with its type if it has one. */

export const BASELINE = 'test/package/surface.json';

/** @returns {{ path: string, target: unknown }[]} The `exports` map, with one entry for each language. */
export function entryPoints() {
  const { exports } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  return Object.entries(exports).flatMap(([path, target]) =>
    (path.includes('*') ? LANGUAGES : ['']).map((language) => ({
      path: `hedge-elements${path.slice(1).replace('*', language)}`,
      target,
    })),
  );
}

/** Lists declarations member by member, with every type of ours that they mention. */
class SurfaceReader {
  /** @type {Surface} */
  names = {};
  /** @type {Set<ts.Symbol>} */
  #seen = new Set();

  /** @param {TypeReader} types */
  constructor(types) {
    this.types = types;
  }

  /**
   * @param {string} name
   * @param {ts.Symbol} symbol A function, a constant or a member.
   */
  addValue(name, symbol) {
    const { declarations = [], flags } = symbol;
    const setter = declarations.find(ts.isSetAccessor)?.parameters[0];
    const isReadOnly =
      flags & ts.SymbolFlags.Accessor
        ? !setter
        : declarations.some(
            (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly,
          );
    this.names[name] = [
      isReadOnly ? '(read-only) ' : '',
      flags & ts.SymbolFlags.Optional ? '(optional) ' : '',
      this.types.typeOf(symbol),
      setter ? ` (takes ${this.types.print(this.types.checker.getTypeAtLocation(setter))})` : '',
    ].join('');
    for (const type of this.types.typesMentionedBy(symbol)) this.addType(type);
  }

  /** @param {ts.Symbol} symbol A class, an interface or an alias. */
  addType(symbol) {
    // The manifest says which members of an element are public.
    if (this.#seen.has(symbol) || this.types.isElement(symbol)) return;
    this.#seen.add(symbol);
    const type = this.types.checker.getDeclaredTypeOfSymbol(symbol);
    const members = this.types.ownMembers(symbol);
    for (const member of members) this.addValue(`type ${symbol.name}.${member.name}`, member);
    if (!members.length) this.names[`type ${symbol.name}`] = this.types.print(type, true);
    for (const other of this.types.typesMentionedBy(symbol)) this.addType(other);
  }
}

/** @returns {Surface} Read from the manifest and the built declarations. */
export function readSurface() {
  const entries = entryPoints();
  const modules = entries.flatMap(({ path, target }) =>
    typeof target === 'string' && target.startsWith('./dist/lib/')
      ? [{ path, file: fromRoot(target.replace(/\.js$/, '.d.ts')) }]
      : [],
  );
  const types = new TypeReader([
    ...modules.map(({ file }) => file),
    fromRoot('dist/lib/entry-points/replay.d.ts'),
  ]);
  const reader = new SurfaceReader(types);
  const { names } = reader;

  for (const { path } of entries) names[`import ${path}`] = '';
  for (const { path, file } of modules) {
    for (const [name, symbol] of types.exportsOf(file)) {
      const key = `import ${path} ${name}`;
      if (symbol.flags & ts.SymbolFlags.Type) {
        names[key] = `${symbol.flags & ts.SymbolFlags.Class ? 'class' : 'type'} ${symbol.name}`;
        reader.addType(symbol);
      } else reader.addValue(key, symbol);
    }
  }

  const classes = new Map(
    ['index', 'entry-points/replay'].flatMap((name) => [
      ...types.exportsOf(fromRoot(`dist/lib/${name}.d.ts`)),
    ]),
  );
  for (const element of elementsOf(readManifest())) {
    const { tagName, attributes, events, slots, cssParts, cssProperties, members = [] } = element;
    names[`<${tagName}>`] = element.name;
    const lists = {
      attribute: attributes,
      event: events,
      slot: slots,
      part: cssParts,
      variable: cssProperties,
    };
    for (const [kind, items = []] of Object.entries(lists)) {
      for (const item of items) {
        names[`<${tagName}> ${kind} ${item.name || '(default)'}`] =
          Reflect.get(item, 'type')?.text ?? '';
      }
    }
    for (const { name } of members) {
      const member = types.member(classes.get(element.name), name);
      if (!member) throw new Error(`The built types have no ${element.name}.${name}.`);
      reader.addValue(`<${tagName}> member ${name}`, member);
    }
  }
  return Object.fromEntries(Object.entries(names).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * @param {Surface} baseline
 * @param {Surface} surface
 * @returns {{ broken: string[], added: string[] }}
 */
export function compareSurfaces(baseline, surface) {
  return {
    broken: Object.entries(baseline)
      .filter(([name, type]) => surface[name] !== type)
      .map(([name, type]) =>
        name in surface ? `${name} was ${type} and is now ${surface[name]}` : `${name} was removed`,
      ),
    added: Object.keys(surface).filter((name) => !(name in baseline)),
  };
}
