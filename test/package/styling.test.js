import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { elementsOf, entryOf, readManifest } from '../../scripts/manifest/elements.js';
import { bundle } from '../harness/bundle.js';
import { fromRoot, launchChromium, openPage } from '../pages/support/index.js';

const elements = elementsOf(readManifest());
const namesIn = (list = []) => list.map(({ name }) => name).sort();

/**
 * Lists the public CSS variables that some code reads or sets. A variable that only feeds a private
 * token counts as used wherever that token is read.
 */
function variablesUsedIn(code) {
  // Every tag holds the table of defaults, and the query that compares two tokens with them.
  const uses = code.replace(/"--hedge-[\w-]+":\{light|style\(--hedge-/g, '');
  const mentions = uses.matchAll(
    /(?:(--_[\w-]+):\s*(?:var\(|\$\{[\w$]+\("))?(--hedge-[a-z\d-]*[a-z\d])/g,
  );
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
 * Runs in the page. Wins a round in one view and loses one in the other, then draws every tag alone.
 * @returns For each tag, the parts that `::part()` could reach, and those its children offered.
 */
async function partsSeenInPlay(tags) {
  const own = Object.fromEntries(tags.map((tag) => [tag, new Set()]));
  const offered = new Set();
  /** For each tag, the tags inside it, with the parts that it re-exports. */
  const wrapped = Object.fromEntries(tags.map((tag) => [tag, new Map()]));
  const partsOf = (host) =>
    [...(host.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((node) => {
      const inner = partsOf(node);
      if (host.localName === 'hedge-game') inner.forEach((part) => offered.add(part));
      wrapped[host.localName]?.set(node.localName, node.getAttribute('exportparts') ?? '');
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
  const look = async () => {
    await new Promise(requestAnimationFrame);
    record(document);
  };
  const show = (tag, properties) => {
    const element = Object.assign(document.createElement(tag), properties);
    provider.replaceChildren(element);
    return element;
  };

  const hands = 'AcKd QsJs 8h7c 5d5c 4h3h 2c2d'.split(' ');
  const names = [...'ABCDEFGHIJ'];
  let finished;
  for (const [view, fixedBoard, backed] of [
    ['race', 'Ah 3s 9s Td 2s', 1],
    ['table', 'Ah As Ad 9c 6d', 2],
  ]) {
    const game = show('hedge-game', {
      view,
      fixedHands: hands,
      fixedBoard,
      names,
      startingBalance: 5,
    });
    while (game.state.stage !== 'river') {
      await game.run();
      await look();
      // The second bet is refused. After a loss, the balance is empty.
      if (game.state.stage === 'hole') [500, 500].forEach((stake) => game.bet(backed, stake));
      await look();
    }
    game.shadowRoot.querySelector('hedge-settings').open = true;
    game.disabled = true;
    finished = game.state;
    Object.assign(provider, { mode: 'ranked', noFastPlay: true });
    provider.updateSettings({ fourColour: true });
    await look();
  }

  // One bet is cashed out, one side bet wins, and another loses.
  const hedging = show('hedge-game', {
    fixedHands: hands.slice(0, 3),
    fixedBoard: 'Ah 3s 9s Td 2s',
    offersCashOut: true,
    sideBets: true,
  });
  const press = async (selector) => {
    hedging.shadowRoot.querySelector(selector).click();
    await look();
  };
  const openSheets = async () => {
    for (const sheet of ['slip', 'side-bets']) await press(`[part=${sheet}-button]`);
  };
  await hedging.run();
  hedging.bet(0, 100);
  for (const category of ['flush', 'pair']) hedging.sideBet(category, 100);
  await openSheets();
  await hedging.run();
  await press('hedge-cash-out-button');
  await hedging.cashOut();
  await openSheets();
  await hedging.run();
  await openSheets();

  const ten = [...hands, ...'Tc9h 6c6h KhQh JdJc'.split(' ')];
  for (const tag of tags) {
    for (const board of ['', 'Ah 3s 9s', 'Ah As Ad 9c', 'Ah 3s 9s Td 2s']) {
      const element = show(tag, { hands: ten, board, names, disabled: !board, fastPlay: true });
      await look();
      for (const share of element.duration ? [0.5, 0.7, 1] : []) {
        element.currentTime = element.duration * share;
        await look();
      }
    }
  }
  Object.assign(provider, { noFastPlay: false, fastPlay: true });
  show('hedge-fast-play-toggle');
  await look();
  const bets = [0, 1].map((hand) => ({ stage: 'hole', hand, stakeMinor: 100, price: 2 }));
  const players = [
    { name: 'A', cards: ['Qc', 'Qd'], folded: 'flop' },
    { name: 'B', cards: null, folded: 'hole' },
    { name: 'C', cards: ['2c', '3d'], folded: null },
  ];
  for (const record of [
    { ...finished, bets },
    { ...finished, bets: [{ ...bets[0], cashedOut: true }], cashedOutMinor: 90 },
    { id: '1', board: ['Kd', '8c', '2h'], players },
    { id: '2', error: 'Omaha.' },
    `variant = 'NT'
    blinds_or_straddles = [1, 2, 0, 0]
    starting_stacks = [5, 9, 9, 9]
    actions = ['d dh p1 AcAd', 'd dh p2 KcKd', 'd dh p3 QcQd', 'd dh p4 JcJd',
      'p3 f', 'p4 cbr 9', 'p1 cc', 'p2 cc', 'd db 2h7s8d']\n`.repeat(2),
  ]) {
    const replay = show('hedge-replay', { record, picker: true });
    provider.motion = 'full';
    await look();
    replay.play();
    await look();
    replay.currentTime = replay.duration;
    await look();
  }

  // An inner tag shows some states only when used alone, such as a tenth runner. They count if re-exported.
  for (const tag of [...tags, ...tags]) {
    for (const [inner, names] of wrapped[tag]) {
      const passedOn = names.split(',').map((name) => name.trim());
      for (const part of own[inner] ?? []) if (passedOn.includes(part)) own[tag].add(part);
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
    for (const name of ['hedge-elements', 'hedge-replay']) {
      await page.addScriptTag({ path: fromRoot(`dist/${name}.iife.js`) });
    }
    seen = await page.evaluate(
      partsSeenInPlay,
      elements.map((element) => element.tagName),
    );
  });
  after(() => browser?.close());

  for (const { tagName, cssParts } of elements) {
    it(`TH-1 ${tagName} draws exactly those that it documents`, () => {
      const [drawn, documented] = [seen.byTag[tagName], namesIn(cssParts)];
      const undocumented = drawn.filter((name) => !documented.includes(name));
      const neverDrawn = documented.filter((name) => !drawn.includes(name));
      assert.deepEqual({ undocumented, neverDrawn }, { undocumented: [], neverDrawn: [] });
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
