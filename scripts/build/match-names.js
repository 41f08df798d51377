import { analyse } from './analyse.js';

/** The names on offer, the cheapest first: gzip gives common letters short codes. */
const LETTERS = 'etnrisaolcdhupmf';
const LETTER_COST = 1.5;
/** The lengths of the runs that are counted, and about how far back gzip can see one. */
const RUNS = [3, 5, 8];
const WINDOW = 40_000;
const ROUNDS = 3;

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {number[]} positions
 * @property {Set<Variable>} rivals Those that may not share its name.
 * @property {boolean} isFixed
 */

/**
 * @param {string} code
 * @returns {Variable[]}
 */
function variablesOf(code) {
  const { program, scopes } = analyse(code);
  /** In `{ a }`, a variable's name is also a key. */
  const shorthands = new Set();
  /** @type {Map<string, Variable>[]} The `#names` of each class. */
  const classes = [];
  /** @type {(node: any, members: Map<string, Variable>) => void} */
  function visit(node, members) {
    if (node.shorthand) shorthands.add(node.start);
    if (node.type === 'ClassBody') classes.push((members = new Map()));
    if (node.type === 'PrivateIdentifier') {
      const { name } = node;
      const fresh = { name, positions: [], rivals: new Set(), isFixed: name.length > 1 };
      members.set(name, members.get(name) ?? fresh);
      members.get(name)?.positions.push(node.start + 1);
    }
    for (const child of Object.values(node)) if (child instanceof Object) visit(child, members);
  }
  visit(program, new Map());

  /** @type {Map<unknown, Variable>} */
  const variables = new Map();
  for (const variable of scopes.flatMap((scope) => scope.variables)) {
    const { name, scope, identifiers, references } = variable;
    const mentions = new Set([...identifiers, ...references.map((use) => use.identifier)]);
    const positions = [...mentions].map(({ range }) => range?.[0] ?? NaN);
    const isFixed =
      name.length > 1 ||
      /module|class/.test(scope.type) ||
      positions.some((position) => shorthands.has(position));
    variables.set(variable, { name, positions, rivals: new Set(), isFixed });
  }

  for (const members of classes) {
    for (const own of members.values()) {
      own.rivals = new Set([...members.values()].filter((member) => member !== own));
      variables.set(own, own);
    }
  }
  for (const scope of scopes.filter(({ type }) => type !== 'module')) {
    const inUse = [
      ...scope.variables,
      ...scope.through.map(({ resolved }) => resolved),
      // A block may not declare its `catch` parameter again, nor a `var` of its function.
      ...(scope.upper?.type === 'catch' ? scope.upper.variables : []),
      ...scope.variableScope.variables.filter(
        ({ defs: [first] }) => Object(first?.parent).kind === 'var',
      ),
    ].flatMap((variable) => variables.get(variable) ?? []);
    for (const own of scope.variables.flatMap((variable) => variables.get(variable) ?? [])) {
      for (const other of inUse.filter((variable) => variable !== own)) {
        own.rivals.add(other);
        other.rivals.add(own);
      }
    }
  }
  return [...variables.values()];
}

/**
 * Stands in for gzip, which is too slow to ask about every name: a run of text costs most the first
 * time that it appears.
 * @param {Uint16Array} text
 * @returns {(position: number, letter: string) => number} Writes a letter, and gives what that cost.
 */
function pricedWriter(text) {
  const counts = new Uint16Array(2 ** 21);
  const prices = Float32Array.from({ length: 2 ** 16 }, (_, n) => n && 1 + 0.3 * Math.log(n));
  /** @type {(first: number, last: number, step: number) => number} Counts the runs that touch a span. */
  function count(first, last, step) {
    let cost = 0;
    for (const length of RUNS) {
      for (let start = first - length + 1; start <= last; start++) {
        let hash = Math.floor(start / WINDOW) << 16;
        for (let at = start; at < start + length; at++)
          hash = Math.imul(hash ^ (text[at] ?? 0), 0x9e3779b1);
        const before = counts[hash >>> 11] ?? 0;
        counts[hash >>> 11] = before + step;
        cost += (prices[before + step] ?? 0) - (prices[before] ?? 0);
      }
    }
    return cost;
  }
  count(0, text.length, 1);
  return (position, letter) => {
    const refund = count(position, position, -1);
    text[position] = letter.charCodeAt(0);
    return refund + count(position, position, 1);
  };
}

/** @param {string} name */
const priceOf = (name) =>
  LETTER_COST * Math.log2(2 + (LETTERS.includes(name) ? LETTERS.indexOf(name) : 25));

/**
 * Swaps the one-letter names of local variables and private members so that like code is spelled alike. A minifier
 * names them by position, so the same phrase comes out with other letters in each function.
 * @param {string} code A minified module.
 * @returns {string}
 */
export function matchNames(code) {
  const text = Uint16Array.from({ length: code.length }, (_, index) => code.charCodeAt(index));
  const write = pricedWriter(text);
  /** @type {(variables: Variable[], name: string) => number} */
  function rename(variables, name) {
    let cost = 0;
    for (const variable of variables) {
      for (const position of variable.positions)
        cost += write(position, name) + priceOf(name) - priceOf(variable.name);
      variable.name = name;
    }
    return cost;
  }

  const free = variablesOf(code).filter(({ isFixed }) => !isFixed);
  for (let round = 0; round < ROUNDS; round++) {
    for (const variable of free) {
      for (const name of LETTERS) {
        const old = variable.name;
        const holders = [...variable.rivals].filter((rival) => rival.name === name);
        const isStuck = (/** @type {Variable} */ { isFixed, rivals }) =>
          isFixed || [...rivals].some((rival) => rival !== variable && rival.name === old);
        if (name === old || holders.some(isStuck)) continue;
        if (rename([variable], name) + rename(holders, old) < 0) continue;
        rename([variable], old);
        rename(holders, name);
      }
    }
  }
  return Buffer.from(text.buffer).toString('utf16le');
}
