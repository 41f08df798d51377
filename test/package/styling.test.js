import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { elementsOf, entryOf, readManifest } from '../../scripts/manifest/elements.js';
import { fromRoot, launchChromium, openPage } from '../pages/support/index.js';
import { bundle } from './support/bundle.js';

const elements = elementsOf(readManifest());
const namesIn = (list = []) => list.map(({ name }) => name).sort();

/**
 * The public variables that some code reads or sets. One that only feeds a private token counts
 * where that token is read.
 */
function variablesUsedIn(code) {
  const mentions = code.matchAll(/(?:(--_[\w-]+):\s*var\()?(--hedge-[a-z\d-]*[a-z\d])/g);
  const used = [...mentions].filter(
    ([, token]) => !token || new RegExp(`var\\(${token}[,)]`).test(code),
  );
  return new Set(used.map(([, , name]) => name));
}

describe('CSS variables', () => {
  const usedBy = new Map(
    elements.map((element) => [element, variablesUsedIn(bundle(entryOf(element)))]),
  );

  it('GU-10 every one that is used is documented', () => {
    const documented = elements.flatMap((element) => namesIn(element.cssProperties));
    const used = new Set([...usedBy.values()].flatMap((names) => [...names]));
    assert.deepEqual(
      [...used].filter((name) => !documented.includes(name)),
      [],
    );
  });

  for (const [element, used] of usedBy) {
    it(`GU-10 ${element.tagName} uses every one that it documents`, () => {
      assert.deepEqual(
        namesIn(element.cssProperties).filter((name) => !used.has(name)),
        [],
      );
    });
  }
});

/**
 * Runs in the page. Plays a round with a bet and a loser in each view, beside every tag alone.
 * @returns For each tag, the parts that `::part()` could reach, and those its children offered.
 */
async function partsSeenInPlay(tags) {
  const own = Object.fromEntries(tags.map((tag) => [tag, new Set()]));
  const offered = new Set();
  const partsOf = (host) =>
    [...(host.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((node) => {
      const inner = partsOf(node);
      if (host.localName === 'hedge-game') inner.forEach((part) => offered.add(part));
      const forwarded = (node.getAttribute('exportparts')?.split(',') ?? [])
        .map((entry) => entry.split(':').map((name) => name.trim()))
        .filter(([from]) => inner.includes(from))
        .map((names) => names.at(-1));
      return [...node.part, ...forwarded];
    });
  const record = (root) => {
    for (const node of root.querySelectorAll('*')) {
      if (!own[node.localName]) continue;
      partsOf(node).forEach((part) => own[node.localName].add(part));
      record(node.shadowRoot);
    }
  };

  const provider = document.body.appendChild(document.createElement('hedge-provider'));
  Object.assign(provider, { motion: 'none', storage: 'none' });
  provider.append(...tags.map((tag) => document.createElement(tag)));
  for (const view of ['race', 'table']) {
    const game = document.createElement('hedge-game');
    Object.assign(game, { view, fixedHands: 'AcKd QsJs 8h7c', fixedBoard: 'Ah 3s 9d 2c Ks' });
    provider.append(game);
    while (game.state.stage !== 'river') {
      await game.run();
      if (game.state.stage === 'hole') game.bet(0, 100);
      await new Promise(requestAnimationFrame);
      record(document);
    }
  }
  const byTag = Object.fromEntries(tags.map((tag) => [tag, [...own[tag]].sort()]));
  return { byTag, offered: [...offered] };
}

describe('parts', () => {
  let browser, seen;
  before(async () => {
    browser = await launchChromium();
    const { page } = await openPage(browser, 'about:blank');
    await page.addScriptTag({ path: fromRoot('dist/hedge-elements.iife.js') });
    seen = await page.evaluate(
      partsSeenInPlay,
      elements.map((element) => element.tagName),
    );
  });
  after(() => browser?.close());

  for (const { tagName, cssParts } of elements) {
    it(`${tagName} draws exactly those that it documents`, () => {
      assert.deepEqual(seen.byTag[tagName], namesIn(cssParts));
    });
  }

  it("GU-10 the default layout exports its views' parts", () => {
    assert.notDeepEqual(seen.offered, []);
    assert.deepEqual(
      seen.offered.filter((part) => !seen.byTag['hedge-game'].includes(part)),
      [],
    );
  });
});
