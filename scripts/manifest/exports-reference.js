import ts from 'typescript';
import { fromRoot } from '../root.js';
import { code, table } from './markdown.js';

/** @import { TypeReader } from './type-reader.js' */

/** The source file of each entry point that exports more than a tag. The smallest comes first. */
export const MODULES = {
  'hedge-elements/poker': fromRoot('src/entry-points/poker.ts'),
  'hedge-elements/timing': fromRoot('src/entry-points/timing.ts'),
  'hedge-elements/game': fromRoot('src/entry-points/game.ts'),
  'hedge-elements/history': fromRoot('src/entry-points/history.ts'),
  'hedge-elements': fromRoot('src/index.ts'),
};

/** @param {ts.Symbol} symbol */
const isType = (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Type);

/** @type {(member: ts.Symbol) => string | undefined} The type as written in the source. */
const writtenType = ({ valueDeclaration: node }) =>
  node && (ts.isPropertySignature(node) || ts.isPropertyDeclaration(node))
    ? node.type?.getText()
    : undefined;

/**
 * @param {TypeReader} types
 * @param {string} name
 * @param {ts.Symbol} symbol
 */
function typeSection(types, name, symbol) {
  const rows = types
    .ownMembers(symbol)
    .map((member) => [
      code(member.name + (member.flags & ts.SymbolFlags.Optional ? '?' : '')),
      code(writtenType(member) ?? types.typeOf(member).replace(' | undefined', '')),
      types.commentOf(member),
    ]);
  const whole = types.print(types.checker.getDeclaredTypeOfSymbol(symbol), true);
  const isWordList = name === 'Words';
  return [
    `### ${name}`,
    types.commentOf(symbol),
    isWordList
      ? 'The keys are those of [the English words](../src/i18n/english.ts).'
      : table(['Field', 'Type', 'Description'], rows) || code(whole),
  ];
}

/**
 * @param {TypeReader} types
 * @returns {string[]} Markdown blocks that describe every export that is not an element.
 */
export function exportsReference(types) {
  /** @type {Map<string, { symbol: ts.Symbol, from: string }>} */
  const found = new Map();
  for (const [from, file] of Object.entries(MODULES)) {
    for (const [name, symbol] of types.exportsOf(file)) {
      if (!found.has(name) && !types.isElement(symbol)) found.set(name, { symbol, from });
    }
  }
  // A type that is not exported still needs explaining where a field or a function uses it.
  for (const { symbol, from } of found.values()) {
    const users = isType(symbol) ? types.ownMembers(symbol) : [symbol];
    for (const other of users.flatMap((user) => types.typesMentionedBy(user))) {
      if (!found.has(other.name)) found.set(other.name, { symbol: other, from });
    }
  }
  const sorted = [...found].sort(([a], [b]) => (a < b ? -1 : 1));
  const functions = sorted.filter(([, { symbol }]) => !isType(symbol));
  return [
    '## Functions',
    "All but `parseHandHistory` are also exported by `hedge-elements` and the game's single files " +
      '(as `HedgeElements.name` in a classic script).',
    table(
      ['Function', 'From', 'Description'],
      functions.map(([name, { symbol, from }]) => [
        code(name + types.signatureOf(symbol).replaceAll(' | undefined', '')),
        code(from),
        types.commentOf(symbol),
      ]),
    ),
    '## Types',
    ...sorted
      .filter((entry) => !functions.includes(entry))
      .flatMap(([name, { symbol }]) => typeSection(types, name, symbol)),
  ];
}
