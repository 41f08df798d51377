import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fromRoot } from '../../scripts/root.js';
import { copyOf, install, pack, sh, userEnv } from '../harness/scratch.js';
import { freePort, launchChromium, openPage, playRound, serve } from '../pages/support/index.js';
import { playOwnControls } from './play-own-controls.js';

// Use development builds, because only they warn of a hydration mismatch or an unknown tag.
const DEVELOPMENT = { NODE_ENV: 'development' };

let browser, tarball;

before(async () => {
  tarball = pack();
  browser = await launchChromium();
});
after(() => browser?.close());

function buildExample(name, env = DEVELOPMENT) {
  const project = copyOf(`examples/${name}`);
  install(project, tarball);
  sh(project, 'npm run build', env);
  return project;
}

/**
 * Runs a Node server on a free port until the test ends. `{port}` in `command` is that port, and so
 * is the variable `PORT`. The server must print its address when it is ready.
 */
async function startServer(t, project, command, env) {
  const PORT = String(await freePort());
  const server = spawn(process.execPath, command.replace('{port}', PORT).split(' '), {
    cwd: project,
    env: { ...userEnv, ...env, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => text.includes(PORT) && resolve());
    server.on('exit', (code) => reject(new Error(`${command} ended with the code ${code}.`)));
  });
  return `http://127.0.0.1:${PORT}/`;
}

function assertGuideShows(file) {
  const [guide, code] = ['docs/frameworks.md', file].map((path) =>
    readFileSync(fromRoot(path), 'utf8'),
  );
  assert.ok(guide.includes(code), `docs/frameworks.md differs from ${file}`);
}

async function playToAWinner(url) {
  const { page, problems } = await openPage(browser, url);
  await page.locator('hedge-fast-play-toggle >>> input').click();
  const { hands, winners } = await playRound(page);
  const result = await page.waitForSelector('#result::-p-text(Won)');

  assert.equal(hands.length, 4);
  assert.equal(
    await result.evaluate((element) => element.textContent),
    `Won by hand ${winners.map((hand) => hand + 1).join(' and ')}.`,
  );
  assert.equal(await page.$eval('hedge-fast-play-toggle', (toggle) => toggle.checked), true);
  assert.deepEqual(
    problems.filter((problem) => !problem.includes('Lit is in dev mode')),
    [],
  );
  await page.close();
}

/** Puts mistakes into a file, and returns the build's output. */
function complaintAbout(project, file, replacements) {
  const path = join(project, file);
  const source = readFileSync(path, 'utf8');
  writeFileSync(
    path,
    replacements.reduce((text, [from, to]) => text.replace(from, to), source),
  );
  try {
    return `No complaint: ${sh(project, 'npm run build')}`;
  } catch (error) {
    return error.message;
  } finally {
    writeFileSync(path, source);
  }
}

const MISSPELT_DETAIL = ['detail.winners', 'detail.winers'];
const UNKNOWN_VIEW = ['currency="EUR"', 'view="sideways"'];

describe('plain HTML with a classic script', () => {
  let project;
  before(() => (project = buildExample('html')));

  it('GU-1 plays a round from the one file', async (t) => {
    const site = await serve(project);
    t.after(site.close);
    await playToAWinner(site.url);
  });

  it('DS-1 plays a round with bets through the page’s own bars', async (t) => {
    const site = await serve(project);
    t.after(site.close);
    assert.deepEqual(
      await playOwnControls(browser, new URL('own-controls.html', site.url).href),
      [],
    );
  });

  it('EL-4 does not compile with a misspelt event detail', () => {
    assert.match(complaintAbout(project, 'page.js', [MISSPELT_DETAIL]), /'winers' does not exist/);
  });
});

describe('React 19', () => {
  let project;
  before(() => (project = buildExample('react')));

  const start = (t) => startServer(t, project, 'dist/server/server.js');

  it('DS-1 plays a round with bets through the page’s own bars', async (t) => {
    assert.deepEqual(await playOwnControls(browser, `${await start(t)}own-controls`), []);
  });

  it('GU-4 renders on the server, hydrates and plays a round', async (t) => {
    const url = await start(t);
    assert.match(await (await fetch(url)).text(), /<hedge-game hand-count="4" currency="EUR">/);
    await playToAWinner(url);
  });

  it('does not compile with a wrong attribute value or event detail', () => {
    const listener = ['ref={game}', 'onhedge-error={(event) => event.detail.cod}'];
    const complaint = complaintAbout(project, 'src/app.tsx', [
      MISSPELT_DETAIL,
      UNKNOWN_VIEW,
      listener,
    ]);
    assert.match(complaint, /'cod' does not exist on type 'ErrorDetail'/);
    assert.match(complaint, /'winers' does not exist/);
    assert.match(complaint, /'"sideways"' is not assignable/);
  });
});

describe('Vue 3', () => {
  let project;
  before(() => (project = buildExample('vue')));

  it('plays a round', async (t) => {
    const site = await serve(join(project, 'dist'));
    t.after(site.close);
    await playToAWinner(site.url);
  });

  it('does not compile with a wrong attribute value or event detail', () => {
    const complaint = complaintAbout(project, 'src/App.vue', [MISSPELT_DETAIL, UNKNOWN_VIEW]);
    assert.match(complaint, /'winers' does not exist/);
    assert.match(complaint, /'"sideways"' is not assignable/);
  });
});

describe('Next.js, with the App Router', () => {
  // Next.js makes only production builds. It must not report usage, or look up packages online.
  const OFFLINE = { NEXT_TELEMETRY_DISABLED: '1', NEXT_IGNORE_INCORRECT_LOCKFILE: '1' };

  it('GU-4 renders the guide’s component on the server, hydrates and plays a round', async (t) => {
    assertGuideShows('examples/next/app/game.tsx');
    const project = buildExample('next', OFFLINE);
    const command = 'node_modules/.bin/next start --hostname 127.0.0.1';
    const url = await startServer(t, project, command, OFFLINE);
    assert.match(await (await fetch(url)).text(), /<hedge-game hand-count="4" currency="EUR">/);
    await playToAWinner(url);
  });
});

describe('Svelte 5, with SvelteKit', () => {
  const PAGE = 'src/routes/+page.svelte';
  let project;
  // A development build of SvelteKit warns of its own calls to the history API once it is bundled.
  before(() => (project = buildExample('svelte', { NODE_ENV: 'production' })));

  it('GU-4 renders the guide’s page on the server, hydrates and plays with its dealer', async (t) => {
    assertGuideShows(`examples/svelte/${PAGE}`);
    const command = 'node_modules/.bin/vite preview --host 127.0.0.1 --port {port}';
    const url = await startServer(t, project, command);
    assert.match(await (await fetch(url)).text(), /<hedge-game [^>]*dealer="\[object Object\]"/);
    await playToAWinner(url);
  });

  it('does not compile with a wrong attribute value or event detail', () => {
    const unknownView = ['hand-count={4}', 'view="sideways"'];
    const complaint = complaintAbout(project, PAGE, [MISSPELT_DETAIL, unknownView]);
    assert.match(complaint, /'winers' does not exist/);
    assert.match(complaint, /sideways.*is not assignable/);
  });
});
