/** @type {(text: string | undefined) => string} */
export const code = (text) => (text ? `\`${text}\`` : '');

/** @type {(text: string | undefined) => string} */
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/**
 * @param {string[]} headings
 * @param {(string | undefined)[][] | undefined} rows
 * @returns {string} A table with empty columns left out, or an empty string if there are no rows.
 */
export function table(headings, rows = []) {
  if (!rows.length) return '';
  const filled = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  return [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${filled.map((column) => cell(row[column])).join(' | ')} |`)
    .join('\n');
}
