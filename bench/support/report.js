import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, totalmem, type } from 'node:os';
import * as prettier from 'prettier';
import { fromRoot } from '../../scripts/root.js';

const MANUAL = fromRoot('docs/performance.md');

export const figure = (value, decimals = 0) =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
export const ms = (value) => `${figure(value, value < 1 ? 2 : value < 20 ? 1 : 0)} ms`;
export const kB = (bytes) => `${figure(bytes / 1000, bytes < 100_000 ? 1 : 0)} kB`;
export const times = (ratio) => `${figure(ratio, ratio < 2 ? 2 : ratio < 20 ? 1 : 0)} ×`;

export const table = (head, ...rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export const format = async (markdown) =>
  prettier.format(markdown, { ...(await prettier.resolveConfig(MANUAL)), filepath: MANUAL });

export async function describeMachine(browser) {
  const chromium = (await browser.version()).replace(/.*\//, '');
  return table(
    ['Processor', 'Cores', 'Memory', 'System', 'Chromium', 'Load average at the start'],
    [
      cpus()[0].model,
      cpus().length,
      `${figure(totalmem() / 2 ** 30)} GiB`,
      type(),
      `${chromium}, headless, no GPU`,
      figure(loadavg()[0], 1),
    ],
  );
}

/** Replaces the text between `<!-- name -->` and `<!-- /name -->` in docs/performance.md. */
export async function writeToManual(name, markdown) {
  const manual = readFileSync(MANUAL, 'utf8');
  const place = new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`);
  if (!place.test(manual)) throw new Error(`${MANUAL} has no place for ${name}.`);
  const written = manual.replace(place, (_, open, close) => [open, markdown, close].join('\n\n'));
  writeFileSync(MANUAL, await format(written));
}
