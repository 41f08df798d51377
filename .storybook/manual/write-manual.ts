// Writes a Storybook page for each guide, and for each example or file that a guide links to.

import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMarkdown, sourceAsMarkdown } from './markdown.ts';
import { fromRoot, idOf, isFolder, manualFiles, pageOf, titleOf } from './pages.ts';

const FOLDER = fromRoot('.storybook/generated');

/** What an example's install or build leaves in its folder, and what is not code. */
const NOT_SOURCE =
  /^(\..*|node_modules|dist|build|data|package-lock\.json)$|\.(iife\.js|svg|png|webp)$/;

const sourcesIn = (path: string): string[] =>
  isFolder(path)
    ? readdirSync(fromRoot(path))
        .filter((name) => !NOT_SOURCE.test(name))
        .flatMap((name) => sourcesIn(`${path}/${name}`))
    : [path];

/** An example shows its README and the files that are linked to. With no README, it shows all. */
function describeExample(folder: string, linked: Set<string>): string {
  const readme = `${folder}/README.md`;
  const hasReadme = existsSync(fromRoot(readme));
  const start = hasReadme
    ? readMarkdown(readme, linked)
    : `# ${folder}\n\nThese are the example's files. The package includes them in \`${folder}\`.`;
  const paths = [...(hasReadme ? [] : [folder]), ...linked].filter(
    (path) => pageOf(path) === folder && path !== readme && !(hasReadme && path === folder),
  );
  const files = new Set(paths.flatMap(sourcesIn));
  return [start, ...[...files].map((file) => sourceAsMarkdown(file, 2))].join('\n\n');
}

const asMdx = (page: string, markdown: string): string => `
import { Markdown, Meta } from '@storybook/addon-docs/blocks';

<Meta id=${JSON.stringify(idOf(page))} title=${JSON.stringify(titleOf(page))} />

<Markdown>{${JSON.stringify(markdown)}}</Markdown>
`;

/** Writes the pages, and returns their folder. */
export function writeManual(): string {
  const linked = new Set<string>();
  const pages = new Map(manualFiles().map((file) => [file, readMarkdown(file, linked)]));
  // An example's README adds to `linked`, and this loop visits those additions too.
  for (const path of linked) {
    const page = pageOf(path);
    if (pages.has(page)) continue;
    pages.set(page, isFolder(page) ? describeExample(page, linked) : sourceAsMarkdown(page, 1));
  }

  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  // The sidebar lists a group's pages in the order of their file names.
  [...pages].forEach(([page, markdown], index) => {
    writeFileSync(join(FOLDER, `${String(index).padStart(3, '0')}.mdx`), asMdx(page, markdown));
  });
  return FOLDER;
}
