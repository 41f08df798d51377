import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { scratchFolder } from '../../harness/scratch.js';
import { fromRoot, launchChromium, openPage, serve } from '../support/index.js';

/** STORYBOOK_BUILD names a folder that is built already, for quick runs of a few tests. */
const folder = process.env.STORYBOOK_BUILD ?? scratchFolder();
if (!process.env.STORYBOOK_BUILD) {
  execFileSync('npm', ['run', 'storybook:build', '--', '--output-dir', folder], {
    cwd: fromRoot(),
  });
}

const server = await serve(folder);
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

export const entries = Object.values(
  JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries,
);
export const stories = entries.filter(({ type }) => type === 'story');

/** Opens an entry for one test. The addon's own run of axe is off, as two cannot run at once. */
export async function open(context, id, viewMode, globals = '') {
  const query = `id=${id}&viewMode=${viewMode}&globals=a11y.manual:!true${globals && `;${globals}`}`;
  const opened = await openPage(browser, `${server.url}iframe.html?${query}`);
  context.after(() => opened.page.close());
  return opened;
}

/** Resolves once the story has rendered and its play function has returned. */
export async function openStory(context, id, globals) {
  const opened = await open(context, id, 'story', globals);
  await opened.page.waitForFunction(
    () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
  );
  return opened;
}
