/** @type {(text: string | undefined) => string} */
export const code = (text) => (text ? `\`${text}\`` : '');

/** @type {(text: string | undefined) => string} */
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/**
 * @param {string[]} headings
 * @param {(string | undefined)[][] | undefined} rows
 * @returns {string} Without the columns that no row fills; empty if there is no row.
 */
export function table(headings, rows = []) {
  if (!rows.length) return '';
  const filled = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  return [headings, headings.map(() => '---'), ...rows]
    .map((row) => `| ${filled.map((column) => cell(row[column])).join(' | ')} |`)
    .join('\n');
}
