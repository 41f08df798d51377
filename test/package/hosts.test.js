import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { copyOf, install, pack, scratchFolder, sh, userEnv } from '../harness/scratch.js';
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

function buildExample(name) {
  const project = copyOf(`examples/${name}`);
  install(project, tarball);
  sh(project, 'npm run build', DEVELOPMENT);
  return project;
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

  async function startServer(t) {
    const PORT = String(await freePort());
    const server = spawn(process.execPath, ['dist/server/server.js'], {
      cwd: project,
      env: { ...userEnv, PORT },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    t.after(() => server.kill());
    await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    return `http://127.0.0.1:${PORT}/`;
  }

  it('DS-1 plays a round with bets through the page’s own bars', async (t) => {
    assert.deepEqual(await playOwnControls(browser, `${await startServer(t)}own-controls`), []);
  });

  it('GU-4 renders on the server, hydrates and plays a round', async (t) => {
    const url = await startServer(t);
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

describe('Svelte 5', () => {
  const FILES = {
    'package.json': JSON.stringify({
      type: 'module',
      scripts: { build: 'svelte-check --output machine' },
      devDependencies: { svelte: '5.60.1', 'svelte-check': '4.7.8', typescript: '6.0.3' },
    }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: {
        module: 'esnext',
        moduleResolution: 'bundler',
        strict: true,
        types: ['hedge-elements/types/svelte'],
      },
    }),
    'App.svelte': `<script lang="ts">let winners: readonly number[] = $state([]);</script>
      <hedge-game hand-count={4} currency="EUR" onhedge-round-end={(event) => (winners = event.detail.winners)}></hedge-game>
      {winners}`,
  };

  it('compiles against our types, but not with a wrong attribute value or event detail', () => {
    const project = scratchFolder();
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
    install(project, tarball);
    sh(project, 'npm run build');

    const complaint = complaintAbout(project, 'App.svelte', [MISSPELT_DETAIL, UNKNOWN_VIEW]);
    assert.match(complaint, /'winers' does not exist/);
    assert.match(complaint, /sideways.*is not assignable/);
  });
});
