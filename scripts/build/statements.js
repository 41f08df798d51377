import { analyse } from './analyse.js';

/** @typedef {import('acorn').AnyNode} Node */

/** One declaration or effect at the top of a module. */
export class Statement {
  /** @type {Set<Statement>} What must have run before it. */
  after = new Set();
  /** @type {Set<Statement>} The declarations that it names. */
  uses = new Set();
  /** @type {Set<Statement>} Those of them that it may touch as it runs. */
  usesAtLoad = new Set();
  /** @type {Set<Statement>} */
  changedBy = new Set();

  /**
   * @param {'inert' | 'value' | 'effect'} kind Declaring something inert runs no code.
   * @param {Node} node
   * @param {string} text
   */
  constructor(kind, node, text) {
    this.kind = kind;
    this.node = node;
    this.text = text;
  }
}

const INERT = /^(ArrowFunctionExpression|FunctionExpression|Literal)$/;

/** @type {(node: Node, position: number) => boolean} */
const holds = ({ start, end }, position) => start <= position && position < end;

/**
 * Takes apart what a minifier has joined with commas. Every declaration becomes a `let`, so that
 * the next minifier can join any that end up side by side.
 * @param {Node} node
 * @param {string} code
 * @returns {Statement[]}
 */
function split(node, code) {
  const textOf = (/** @type {Node} */ { start, end }) => code.slice(start, end);
  switch (node.type) {
    case 'VariableDeclaration':
      return node.declarations.map((part) => {
        const kind = !part.init || INERT.test(part.init.type) ? 'inert' : 'value';
        return new Statement(kind, part, `${node.kind === 'var' ? 'var' : 'let'} ${textOf(part)};`);
      });
    case 'FunctionDeclaration': {
      const { id, body, generator } = node;
      if (!id || generator || /\b(this|arguments|new\.target)\b/.test(textOf(node)))
        return [new Statement('inert', node, textOf(node))];
      const head = `${node.async ? 'async' : ''}${code.slice(id.end, body.start)}`;
      return [new Statement('inert', node, `let ${id.name}=${head}=>${textOf(body)};`)];
    }
    case 'ClassDeclaration':
      return [new Statement('value', node, textOf(node))];
    case 'ExpressionStatement': {
      const { expression } = node;
      const parts =
        expression.type === 'SequenceExpression' ? expression.expressions : [expression];
      return parts.map((part) => new Statement('effect', part, `(${textOf(part)});`));
    }
    default:
      return [new Statement('effect', node, `${textOf(node)};`)];
  }
}

/**
 * Declaring a class needs its base to exist and runs its static members, but no others.
 * @param {Statement} user
 * @param {Statement} used
 * @param {number} position
 */
function noteUse(user, used, position) {
  user.uses.add(used);
  const made = user.node.type === 'VariableDeclarator' ? user.node.init : user.node;
  if (made?.type === 'ClassDeclaration' || made?.type === 'ClassExpression') {
    if (made.superClass?.type === 'Identifier' && holds(made.superClass, position))
      return user.after.add(used);
    const member = made.body.body.find((node) => holds(node, position));
    if (member && member.type !== 'StaticBlock' && !member.static && !member.computed) return;
  }
  return user.usesAtLoad.add(used);
}

/**
 * Splits a bundled module into statements that may run in any order that respects `after`.
 * A function can go anywhere. Anything that runs at load waits for all that it could reach, and
 * effects keep their order. This assumes that loading changes a value only in an effect that names
 * it, as `Class.styles = …` and `define(tag, Class)` do.
 * @param {string} code
 * @returns {Statement[]}
 */
export function statementsOf(code) {
  const { program, scopes } = analyse(code);
  const statements = program.body.flatMap((node) => split(node, code));
  const startOf = (/** @type {{ range?: number[] }} */ name) => name.range?.[0] ?? NaN;
  const holderOf = (/** @type {{ range?: number[] }} */ name) =>
    statements.find(({ node }) => holds(node, startOf(name)));

  for (const variable of scopes.find(({ type }) => type === 'module')?.variables ?? []) {
    for (const used of variable.identifiers.map(holderOf)) {
      for (const reference of variable.references) {
        const user = holderOf(reference.identifier);
        if (!user || !used || user === used) continue;
        noteUse(user, used, startOf(reference.identifier));
        if (user.kind === 'effect' && (used.kind === 'value' || reference.isWrite()))
          used.changedBy.add(user);
      }
    }
  }

  let lastEffect;
  for (const statement of statements.filter(({ kind }) => kind !== 'inert')) {
    const reached = new Set(statement.usesAtLoad);
    for (const { uses } of reached) for (const used of uses) reached.add(used);
    for (const other of [...reached].flatMap((used) => [used, ...used.changedBy])) {
      if (other.kind === 'inert' || other.node.start < statement.node.start)
        statement.after.add(other);
    }
    if (statement.kind !== 'effect') continue;
    if (lastEffect) statement.after.add(lastEffect);
    lastEffect = statement;
  }
  return statements;
}
