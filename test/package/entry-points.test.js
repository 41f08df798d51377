import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { elementsOf, entryOf, readManifest } from '../../scripts/manifest/elements.js';
import { entryPoints } from '../../scripts/manifest/surface.js';
import { bundle } from '../harness/bundle.js';
import { sh } from '../harness/scratch.js';
import { fromRoot, launchChromium, openPage } from '../pages/support/index.js';

const elements = elementsOf(readManifest());
const tags = elements.map((element) => element.tagName);
const scripts = entryPoints()
  .map(({ path }) => path)
  .filter((path) => !/\/types\/|\.(json|css)$/.test(path));

const textOf = (path) => readFileSync(fileURLToPath(import.meta.resolve(path)), 'utf8');

describe('in plain Node', () => {
  for (const path of scripts) {
    // Each runs in its own process, so that none depends on a global that another one set.
    it(`GU-4 ${path} imports, silently`, () => {
      assert.equal(sh(fromRoot(), `node --input-type=module -e "import '${path}'" 2>&1`), '');
    });
  }

  it('GU-1 both single files hold every function of every module', async () => {
    const classic = createContext({ Event });
    runInContext(textOf('hedge-elements/dist/hedge-elements.iife.js'), classic);
    const single = await import('hedge-elements/dist/hedge-elements.js');
    assert.deepEqual(Object.keys(classic.HedgeElements).sort(), Object.keys(single));

    for (const path of ['', '/poker', '/game', '/timing']) {
      const names = Object.keys(await import(`hedge-elements${path}`));
      assert.deepEqual(
        names.filter((name) => !(name in single)),
        [],
      );
    }
    const { equity } = classic.HedgeElements;
    assert.equal(equity(['AcKd', 'QsJs'], 'Ah 3s 9d').boards, (45 * 44) / 2);
  });

  it("RE-6 the replay's files hold the replay and the history reader, and the game's hold neither", async () => {
    const classic = createContext({ Event });
    runInContext(textOf('hedge-elements/dist/hedge-replay.iife.js'), classic);
    const names = Object.keys(await import('hedge-elements/dist/hedge-replay.js'));
    assert.deepEqual(Object.keys(classic.HedgeReplay).sort(), names);
    for (const name of ['HedgeReplay', 'parseHandHistory', 'watchSpeed'])
      assert.ok(names.includes(name), name);

    for (const kind of ['js', 'iife.js']) {
      for (const trace of ['hedge-replay', 'Invalid TOML', 'PokerStars', 'replay.play']) {
        assert.ok(textOf(`hedge-elements/dist/hedge-replay.${kind}`).includes(trace), trace);
        assert.ok(!textOf(`hedge-elements/dist/hedge-elements.${kind}`).includes(trace), trace);
      }
    }
  });

  for (const path of scripts.filter((script) => script.includes('/lang/'))) {
    it(`GU-9 ${path} runs as a classic script, twice, and leaks no global`, () => {
      const page = createContext({});
      runInContext(textOf(path), page);
      runInContext(textOf(path), page);
      assert.deepEqual(Object.keys(page), []);
    });
  }
});

describe('one tag from npm', () => {
  /** The tags that each tag renders. A tag that is not listed registers only itself. */
  const DRAWS = {
    'hedge-board': ['hedge-card'],
    'hedge-hand': ['hedge-card'],
    'hedge-table': ['hedge-card', 'hedge-hand'],
    'hedge-fence-track': ['hedge-card'],
    'hedge-replay': ['hedge-card'],
    'hedge-settings': ['hedge-fast-play-toggle', 'hedge-speed-slider'],
    'hedge-game': tags.filter((tag) => !/^hedge-(provider|game|replay|chip|horse)$/.test(tag)),
  };
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());

  for (const element of elements) {
    it(`GU-1 ${entryOf(element)} registers its tag and what that draws, and no other`, async () => {
      const { page, problems } = await openPage(browser, 'about:blank');
      await page.evaluate(`(() => { ${bundle(entryOf(element))} })()`);
      const defined = await page.evaluate(
        (all) => all.filter((tag) => customElements.get(tag)),
        tags,
      );
      await page.close();
      assert.deepEqual(defined.sort(), [element.tagName, ...(DRAWS[element.tagName] ?? [])].sort());
      assert.deepEqual(problems, []);
    });
  }
});
