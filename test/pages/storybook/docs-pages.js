import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it, test } from 'node:test';
import { elementsOf, readManifest } from '../../../scripts/manifest/elements.js';
import { violationsOn } from '../support/axe.js';
import { fromRoot } from '../support/index.js';
import { assertCodeWorks } from './shown-code.js';
import { entries, IN_PARALLEL, open, openPath, sharedPages, siteUrl } from './support.js';

const pages = entries.filter(({ type }) => type === 'docs');
const elements = elementsOf(readManifest());
const isPageOf = ({ id, tags }, tag) =>
  !tags.includes('unattached-mdx') &&
  id.replace(/^\w+-/, '') === `${tag.replace('hedge-', '')}--docs`;

/** The Markdown files of the manual, by the id of their page. */
const guides = new Map(
  readdirSync(fromRoot('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => [
      `manual-${name.replace('.md', '')}--docs`,
      readFileSync(fromRoot('docs', name), 'utf8'),
    ]),
);

/** Resolves once the page has its highlighted code, its pictures and all its examples. */
const rendered = (page) =>
  page.waitForFunction(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const renders = window.__STORYBOOK_PREVIEW__?.storyRenders ?? [];
    return (
      document.querySelector('.sbdocs-content:not([data-left]) h1') &&
      all('.docblock-source').every((block) => block.querySelector('.prismjs')) &&
      all('.sbdocs-content img').every((picture) => picture.complete) &&
      renders.length >= all('.sb-story').length &&
      renders.every(({ phase }) => phase === 'finished')
    );
  });

const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((element) => element.textContent.trim()));

async function assertShowsMarkdown(page, markdown) {
  const CODE = /^( *)```\w*\n(.*?)\n *```$/gms;
  const prose = markdown.replace(CODE, '');
  const withoutSpace = (texts) => texts.map((text) => text.replace(/\s+/g, ''));
  assert.deepEqual(
    withoutSpace(await textsOf(page, '.docblock-source .prismjs')),
    withoutSpace([...markdown.matchAll(CODE)].map(([, , code]) => code)),
  );
  const count = (pattern) => prose.match(pattern)?.length ?? 0;
  const found = async (selector) => (await textsOf(page, `.sbdocs-content ${selector}`)).length;
  assert.deepEqual(
    {
      headings: await found(':is(h1, h2, h3, h4, h5)'),
      rows: await found('tr'),
      items: await found('li'),
    },
    { headings: count(/^#+ /gm), rows: count(/^\| (?!:?-{3})/gm), items: count(/^ *(-|\d+\.) /gm) },
  );
  const plain = await page.$$eval(
    '.prismjs :is(.language-html, .language-css, .language-jsx):not(.token)',
    (blocks) =>
      blocks.filter((block) => !block.querySelector('.token')).map((block) => block.textContent),
  );
  assert.deepEqual(plain, []);
}

async function assertTeachesThenLists(page, { attributes = [], events = [] }) {
  assert.deepEqual(await textsOf(page, '.sbdocs-content h2:not(.sb-story *)'), [
    'Examples',
    'Load this tag',
    'Reference',
  ]);
  assert.ok(
    await page.$('.sbdocs-content > h1 + :not(h2)'),
    'Put a comment above `export default`.',
  );
  const unexplained = await page.$$eval('.sb-anchor > h3', (headings) =>
    headings
      .filter((heading) => heading.nextElementSibling.matches('.sbdocs-preview'))
      .map((heading) => heading.textContent),
  );
  assert.deepEqual(unexplained, [], 'Put a comment above each of these stories.');
  const listed = [...attributes, ...events].map(({ name }) => name);
  if (listed.length) await page.waitForSelector('.docblock-argstable');
  const rows = await textsOf(page, '.docblock-argstable td:first-child');
  assert.deepEqual(
    listed.filter((name) => !rows.includes(name)),
    [],
  );
}

test('every guide and every tag has a page', () => {
  assert.deepEqual(
    [...guides.keys()].filter((id) => !pages.some((page) => page.id === id)),
    [],
  );
  assert.deepEqual(
    elements
      .map(({ tagName }) => tagName)
      .filter((tag) => !pages.some((page) => isPageOf(page, tag))),
    [],
  );
});

/** The links and the ids of each page. The test of the links reads what the pages' tests found. */
const visited = new Map();

describe('the docs pages', IN_PARALLEL, () => {
  const show = sharedPages('motion:none');
  for (const entry of pages) {
    it(`${entry.id} is complete, with a clean console and no axe violation`, async (context) => {
      const { page, problems } = await show(context, entry);
      await rendered(page);
      visited.set(
        entry.id,
        await page.$eval('.sbdocs-content', (content) => ({
          links: [...content.querySelectorAll('a[href]:not(.sb-story *)')].map((link) =>
            link.getAttribute('href'),
          ),
          ids: [...content.querySelectorAll('[id]')].map(({ id }) => id),
        })),
      );
      // Each story and each recipe has its own run of axe.
      const scope = { include: ['#storybook-docs'], exclude: ['.sb-story', 'iframe'] };
      assert.deepEqual(await violationsOn(page, scope, ['region']), []);

      if (guides.has(entry.id)) await assertShowsMarkdown(page, guides.get(entry.id));
      const element = elements.find(({ tagName }) => isPageOf(entry, tagName));
      if (element) await assertTeachesThenLists(page, element);
      if (!entry.tags.includes('unattached-mdx')) await assertCodeWorks(context, page);
      assert.deepEqual(problems, []);
    });
  }
});

test('every link on the site leads to a page, a heading or a file', async () => {
  async function leadsSomewhere(from, href) {
    if (/^https:/.test(href)) return true;
    const url = new URL(href, siteUrl);
    if (!url.href.startsWith(siteUrl)) return false;
    const [, type, id] = href.startsWith('#')
      ? ['', 'docs', from]
      : (url.searchParams.get('path')?.split('/') ?? []);
    if (!id) return (await fetch(url, { method: 'HEAD' })).ok;
    const exists = entries.some((entry) => entry.id === id && entry.type === type);
    return exists && (!url.hash || visited.get(id)?.ids.includes(url.hash.slice(1)));
  }
  assert.equal(visited.size, pages.length);
  const broken = [];
  for (const [from, { links }] of visited) {
    for (const href of new Set(links)) {
      if (!(await leadsSomewhere(from, href))) broken.push(`${from}: ${href}`);
    }
  }
  assert.deepEqual(broken, []);
});

test('the site opens on a game to play, and a link opens a guide at its heading', async (context) => {
  const { page } = await openPath(context, '', { width: 1280, height: 800 });
  const frame = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  await rendered(frame);
  assert.equal(new URL(page.url()).searchParams.get('path'), '/docs/introduction--docs');
  await frame.click('hedge-game >>> hedge-run-button >>> button');
  await frame.waitForFunction(() => document.querySelector('hedge-game').state.stage === 'hole');

  await frame.click('a[href$="#give-the-game-your-own-name"]');
  await frame.waitForFunction(() => {
    const top = document.getElementById('give-the-game-your-own-name')?.getBoundingClientRect().top;
    return top > -5 && top < 150;
  });
  assert.equal(
    page.url(),
    `${siteUrl}?path=/docs/manual-theming--docs#give-the-game-your-own-name`,
  );
});

test('the Foundations pages describe every token and duration', async (context) => {
  const rowsOf = async (id) => {
    const { page } = await open(context, id, 'docs');
    await rendered(page);
    return textsOf(page, '.sbdocs-content :is(tbody tr, figcaption)');
  };
  const rows = [
    ...(await rowsOf('foundations-colour--docs')),
    ...(await rowsOf('foundations-motion--docs')),
  ];
  const names = elements
    .flatMap(({ cssProperties = [] }) => cssProperties.map(({ name }) => name))
    .filter((name) => /^--hedge-(color|duration)-/.test(name));
  assert.deepEqual(
    names.filter((name) => !rows.some((row) => row.startsWith(name))),
    [],
  );
  const rowOf = (name) => rows.find((row) => row.startsWith(name)).replace(/\s/g, ' ');
  assert.match(rowOf('--hedge-color-accent'), /\w\.#0d6b43#f2c14e$/);
  assert.match(rowOf('--hedge-duration-flip'), /\w\.280 ms140 ms560 ms$/);
});
