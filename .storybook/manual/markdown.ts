// Adapts the repository's Markdown to Storybook, and shows source files as Markdown.

import { posix } from 'node:path';
import { addressOf, isFolder, pageOf, read } from './pages.ts';

/** Matches code first, so that text in code that looks like a link is left alone. */
const CODE_OR_LINK = /^ *```[^]*?^ *```|`[^`\n]*`|(?<=\]\()(?<target>[^)\s]+)(?=\))/gm;
const PICTURE = /^docs\/.*\.(webp|png|svg)$/;

/** Storybook highlights only a few languages. Each of these uses the nearest one. */
const HIGHLIGHT_AS: Record<string, string> = {
  js: 'jsx',
  mjs: 'jsx',
  ts: 'typescript',
  sh: 'bash',
  svelte: 'html',
  vue: 'html',
};
const highlightAs = (language: string): string => HIGHLIGHT_AS[language] ?? language;

/** The id that Storybook gives to the heading above a source file. */
const anchorOf = (path: string): string => path.toLowerCase().replace(/[^a-z0-9-]/g, '');

/**
 * Reads a Markdown file, and points its relative links at the site's pages.
 * @param linked Gains the path of each file or folder that the Markdown links to.
 */
export function readMarkdown(file: string, linked: Set<string>): string {
  function address(target: string): string {
    if (/^(#|\w+:)/.test(target)) return target;
    const [relative = '', anchor] = target.split('#');
    const path = posix.join(posix.dirname(file), relative).replace(/\/$/, '');
    if (PICTURE.test(path)) return `./${path}`;
    linked.add(path);
    const page = pageOf(path);
    const heading =
      path.endsWith('.md') || path === page || isFolder(path) ? anchor : anchorOf(path);
    return addressOf(page) + (heading ? `#${heading}` : '');
  }
  return read(file)
    .replace(CODE_OR_LINK, (text, target?: string) => (target ? address(target) : text))
    .replace(/(?<=^ *```)\w+$/gm, highlightAs);
}

/** Returns a source file as a block of code, under a heading of the given level. */
export const sourceAsMarkdown = (path: string, level: number): string =>
  [
    `${'#'.repeat(level)} \`${path}\``,
    `\`\`\`\`${highlightAs(posix.extname(path).slice(1))}\n${read(path).trimEnd()}\n\`\`\`\``,
  ].join('\n\n');
