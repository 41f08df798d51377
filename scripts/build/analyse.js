import { parse } from 'acorn';
import { analyze } from 'eslint-scope';

/**
 * A module's syntax tree, and its scopes with each variable's uses.
 * @param {string} code
 */
export function analyse(code) {
  const language = /** @type {const} */ ({ ecmaVersion: 2022, sourceType: 'module' });
  const program = parse(code, { ...language, ranges: true });
  return { program, scopes: analyze(/** @type {any} */ (program), language).scopes };
}
