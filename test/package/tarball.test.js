import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, it } from 'node:test';
import { fromRoot } from '../../scripts/root.js';
import { pack, scratchFolder, sh } from '../harness/scratch.js';

let tarball, unpacked, files;
before(() => {
  tarball = pack();
  unpacked = scratchFolder();
  sh(unpacked, `tar -xzf "${tarball}" --strip-components 1`);
  files = sh(unpacked, `tar -tzf "${tarball}"`).match(/(?<=^package\/).+/gm);
});

/** Returns the paths that a Markdown page links to. Code samples and other sites are left out. */
function relativeLinksIn(markdown) {
  const prose = markdown.replace(/^ *(`{3,})[^]*?^ *\1/gm, '').replace(/`[^`\n]*`/g, '');
  const links = prose.matchAll(/(?:\]\(|^\[[^\]]+\]: |\b(?:src|srcset|href)=")([^\s)"#]+)/gm);
  return [...links].map(([, path]) => decodeURI(path)).filter((path) => !/^[a-z]+:/.test(path));
}

it('finds links, pictures and references in Markdown, but not in code', () => {
  const markdown = [
    '[`a`](a.md#top) ![b](b.png) <img src="c.gif"> [here](#top) [site](https://example.com)',
    '`[code](no.md)`\n```html\n<script src="no.js"></script>\n```\n[d]: ../d.md',
  ].join('\n');
  assert.deepEqual(relativeLinksIn(markdown), ['a.md', 'b.png', 'c.gif', '../d.md']);
});

it('holds every file that its README, guides and changelog link to', () => {
  const pages = files.filter((file) => file.endsWith('.md'));
  for (const page of ['README.md', 'CHANGELOG.md']) assert.ok(pages.includes(page), page);
  const broken = pages.flatMap((page) =>
    relativeLinksIn(readFileSync(join(unpacked, page), 'utf8'))
      .filter((link) => !existsSync(join(unpacked, dirname(page), link)))
      .map((link) => `${page} links to ${link}`),
  );
  assert.deepEqual(broken, []);
});

// Running an example leaves packages, builds and a database in its folder.
it('holds nothing that git ignores, apart from dist', () => {
  const known = sh(fromRoot(), 'git ls-files --cached --others --exclude-standard').split('\n');
  const strays = files.filter((file) => !file.startsWith('dist/') && !known.includes(file));
  assert.deepEqual(strays, []);
});

it('passes publint', () => {
  assert.match(sh(fromRoot(), `npx --no publint run "${tarball}" --strict`), /All good/);
});

it('has types that resolve, by attw', () => {
  const { exports } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  const styleSheets = Object.keys(exports)
    .filter((path) => path.endsWith('.css'))
    .map((path) => path.slice(2));
  const report = sh(
    fromRoot(),
    `npx --no attw "${tarball}" --profile esm-only --exclude-entrypoints ${styleSheets.join(' ')} --format table-flipped --no-color`,
  );
  assert.match(report, /hedge-elements\/poker/);
});
