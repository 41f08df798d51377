import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { scratchFolder } from '../../harness/scratch.js';
import { fromRoot, launchChromium, openPage, serve } from '../support/index.js';

/** STORYBOOK_BUILD names a folder that is built already, for quick runs of a few tests. */
const folder = resolve(process.env.STORYBOOK_BUILD ?? scratchFolder());
if (!process.env.STORYBOOK_BUILD) {
  // `--ignore-scripts` leaves out the build of dist/, which the test command has made already.
  const args = ['run', 'storybook:build', '--ignore-scripts', '--', '--output-dir', folder];
  execFileSync('npm', args, { cwd: fromRoot() });
}

// The site is served from a subfolder, so that a link that assumes the root fails.
const plainPages = scratchFolder();
const server = await serve({ '/site/': folder, '/plain/': plainPages });
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

export const siteUrl = `${server.url}site/`;
export const entries = Object.values(
  JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries,
);
export const stories = entries.filter(({ type }) => type === 'story');

/** Serves a page that finds the built files as if they were beside it. Returns the page's URL. */
export function servePlainPage(name, body) {
  writeFileSync(
    join(plainPages, `${name}.html`),
    `<!doctype html><html lang="en"><meta charset="utf-8"><base href="${siteUrl}files/">${body}`,
  );
  return `${server.url}plain/${name}.html`;
}

/** The options of a suite whose tests run side by side. */
export const IN_PARALLEL = { concurrency: Math.min(4, availableParallelism()) };

/** The addon's own run of axe is off, as two cannot run at once. */
const previewPath = (id, viewMode, globals) =>
  `iframe.html?id=${id}&viewMode=${viewMode}&globals=a11y.manual:!true${globals ? `;${globals}` : ''}`;

/** Opens a page in a window of its own, because a tab in the background draws no frames. */
async function openWindow(path, viewport) {
  const window = await browser.createBrowserContext();
  const opened = await openPage(window, 'about:blank', viewport);
  // A docs page draws up to twenty games, which takes a long time on a busy machine.
  opened.page.setDefaultTimeout(120_000);
  await opened.page.goto(siteUrl + path);
  return { ...opened, close: () => window.close() };
}

/** Opens a page of the site for one test. */
export async function openPath(context, path, viewport) {
  const opened = await openWindow(path, viewport);
  context.after(opened.close);
  return opened;
}

export const open = (context, id, viewMode, globals) =>
  openPath(context, previewPath(id, viewMode, globals));

/** Resolves once the story has rendered and its play function has returned. */
const finished = (page, id) =>
  page.waitForFunction(
    (id) => {
      const render = window.__STORYBOOK_PREVIEW__?.currentRender;
      return render?.id === id && render.phase === 'finished';
    },
    {},
    id,
  );

/** Opens a story in a new page. */
export async function openStory(context, id, globals) {
  const opened = await open(context, id, 'story', globals);
  await finished(opened.page, id);
  return opened;
}

/**
 * Returns a function that shows an entry for one test, as the sidebar does. It reuses its pages,
 * because loading Storybook takes much longer than rendering a story. Call it inside a `describe`.
 */
export function sharedPages(globals) {
  const idle = [];
  after(() => Promise.all(idle.map((opened) => opened.close())));
  return async (context, { id, type: viewMode }) => {
    let opened = idle.pop();
    if (opened) {
      opened.problems.length = 0;
      await opened.page.evaluate(
        (storyId, viewMode) => {
          sessionStorage.clear();
          localStorage.clear();
          document.querySelector('.sbdocs-content')?.toggleAttribute('data-left', true);
          window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode });
        },
        id,
        viewMode,
      );
    } else {
      opened = await openWindow(previewPath(id, viewMode, globals));
    }
    // A test that failed may have left its page in any state.
    context.after(() => (context.passed ? idle.push(opened) : opened.close()));
    if (viewMode === 'story') await finished(opened.page, id);
    return opened;
  };
}
