const PRIVATE_VARIABLE = /--_([\w-]+)/g;

/**
 * Renames the private CSS variables (`--_name`) that each element both sets and reads. It leaves
 * - those read with a fallback, which a parent from another build may set,
 * - those whose name is also a string or a key, which a script may put together, and
 * - `--_hedge-*`, which are registered with the document.
 * @param {string} code Minified.
 * @returns {string}
 */
export function shortenCssVariables(code) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const isFixed = (/** @type {string} */ name) =>
    name.startsWith('hedge-') ||
    new RegExp(`var\\(--_${name},|["'\`]${name}["'\`]|[{,]${name}[:,}]`).test(code);
  return code.replace(PRIVATE_VARIABLE, (variable, name) => {
    if (!names.has(name)) names.set(name, isFixed(name) ? variable : `--_${names.size}`);
    return names.get(name) ?? variable;
  });
}
