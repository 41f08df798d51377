// Decides which page of the site shows each file of the repository.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { sanitize } from 'storybook/internal/csf';

export const fromRoot = (path: string): string => join(import.meta.dirname, '../..', path);
export const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');
export const isFolder = (path: string): boolean => statSync(fromRoot(path)).isDirectory();

/** A Markdown file that is not listed here goes under Guides. */
const GROUPS = {
  Reference: ['api', 'input', 'compatibility', 'accessibility', 'rules', 'performance'],
  Project: ['README', 'CHANGELOG', 'architecture', 'development'],
};

/** The Markdown files of the manual, in the order of the README's tables. Unlisted files are last. */
export function manualFiles(): string[] {
  const contents = read('README.md').split('## Manual')[1] ?? '';
  const place = (file: string): number =>
    contents.includes(`(${file})`) ? contents.indexOf(`(${file})`) : contents.length;
  const guides = readdirSync(fromRoot('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  return ['README.md', ...['CHANGELOG.md', ...guides].sort((a, b) => place(a) - place(b))];
}

/**
 * Returns the file or folder whose page shows `path`. All the files of one example share a page.
 * Any other file has a page of its own.
 */
export const pageOf = (path: string): string => /^examples\/[^/]+/.exec(path)?.[0] ?? path;

/** Returns a page's title, which is also its place in the sidebar. */
export function titleOf(page: string): string {
  if (!existsSync(fromRoot(page)))
    throw new Error(`The manual links to ${page}, which is missing.`);
  if (page === 'README.md') return 'Project/About';
  if (!page.endsWith('.md')) {
    return `${page.startsWith('examples/') ? 'Examples' : 'Project/Files'}/${posix.basename(page)}`;
  }
  const name = posix.basename(page, '.md');
  const [group] = Object.entries(GROUPS).find(([, names]) => names.includes(name)) ?? ['Guides'];
  return `${group}/${/^# (.+)/m.exec(read(page))?.[1]?.replaceAll('/', ' ') ?? name}`;
}

/** Returns a page's id. A guide's id comes from its file name, so a new heading breaks no link. */
export const idOf = (page: string): string =>
  sanitize(page.endsWith('.md') ? `manual-${posix.basename(page, '.md')}` : `source-${page}`);

export const addressOf = (page: string): string => `./?path=/docs/${idOf(page)}--docs`;
