import assert from 'node:assert/strict';
import { describe, it, test } from 'node:test';
import { IN_PARALLEL, openStory, sharedPages, stories } from './support.js';

/** For each text control, values to type. The first that differs from the story's own is used. */
const SAMPLES = {
  backed: ['0'],
  balance: ['55'],
  bets: ({ hands }, tag) => [`3 on ${tag === 'hedge-side-bets' ? 'pair' : hands.slice(0, 4)}`],
  board: (args) => [unusedCards(args, 3).join(' ')],
  card: ['7d'],
  cards: ({ cards }, tag) =>
    tag === 'hedge-board' || cards?.includes(' ') ? ['Ah 3d 9c'] : ['7d2c'],
  'cashed-out': ['4'],
  chips: (args, tag) => [tag === 'hedge-chip' ? `${args.value} 50000` : '2 20'],
  currency: ['EUR'],
  'fixed-board': ['2c 3d 4h 9c Jh'],
  'fixed-hands': ['7d7s 3h4d'],
  'game-speed': ['85'],
  'hand-count': ['5'],
  // The hands that have bets must stay.
  hands: (args) => [
    args.bets
      ? `${args.hands} ${unusedCards(args, 2).join('')}`
      : unusedCards(args, args.hands ? 4 : 6).join(''),
  ],
  heading: ['Photo finish'],
  'hide-settings': ['sound'],
  highlight: ({ board, cards }) => [(board ?? cards ?? '').slice(0, 2) || 'Ah'],
  index: ['1', '0'],
  'max-bet': ['2000'],
  'min-bet': ['2'],
  'min-round-duration': ['5s'],
  name: ['Ruby'],
  names: ['Ruby, Jet'],
  net: ['-2'],
  number: ['7'],
  offer: ['9'],
  outs: (args) => [unusedCards(args, 2).join(' ')],
  'percent-draw': (args, tag) => [perHand(args, tag, 3)],
  'percent-win': (args, tag) => [perHand(args, tag, 9)],
  persist: ['saved'],
  position: ['-4'],
  'previous-price': ['9.5'],
  price: ['7.5'],
  profile: ['guest'],
  rtp: ['0.9'],
  seed: ['another'],
  selected: ['5'],
  stake: ['3'],
  'starting-balance': ['750'],
  text: ['Place your bets.'],
  'tournament-min-speed': ['90'],
  unavailable: ['5'],
  value: ['25', '100'],
  win: ['4'],
};

/** Cards that the story does not deal already. */
const unusedCards = (args, count) =>
  [...'73J4259']
    .flatMap((rank) => [...'dshc'].map((suit) => rank + suit))
    .filter((card) => !Object.values(args).join().includes(card))
    .slice(0, count);

const perHand = ({ hands }, tag, percent) =>
  tag === 'hedge-hand' ? `${percent}` : (hands || 'a b c').replace(/\S+/g, percent);

/** Controls whose effect is on later play, storage or a form, and not on a picture at rest. */
const UNSEEN =
  /^(seed|fixed-board|rtp|m..-bet|min-round-duration|persist|profile|storage|motion|paused|name)$/;

/** Runs in the page: the story's controls, and a way to work them as the panel does. */
function attachPanel() {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const preview = window.__STORYBOOK_PREVIEW__;
  const { story } = preview.currentRender;
  // These tests read the markup, so the browser need not spend time on painting.
  document.body.style.opacity = '0';
  const nextFrame = () => new Promise(requestAnimationFrame);

  const IGNORED = [
    // The race draws these out of sight while the page is idle.
    '.strips, .sheet, .brush > *, [part=fence] > *',
    // Announcements pile up, and the commentary depends on which stages a track has seen.
    '[role=status].unseen, .unseen[aria-live], [part=caption] > [dir=auto]',
  ].join();

  const markupOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data.trim()
      : node.nodeType === Node.ELEMENT_NODE
        ? [
            node.localName,
            node.localName === 'input' ? `${node.value} ${node.checked}` : '',
            // Our tags' own attributes are what the controls set, so they prove nothing.
            ...(node.matches('.page > *, .stack > *, .row > *, .deck > *') && node.shadowRoot
              ? []
              : [...node.attributes]
                  .filter(({ name, value }) => value || name !== 'style')
                  .map(({ name, value }) => `${name}=${value}`)
                  .sort()),
            ...[...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]
              .filter((child) => !child.matches?.(IGNORED))
              .map(markupOf),
          ]
            .filter(Boolean)
            .join('\n')
        : '';

  /** What is drawn, once it has stopped changing. */
  async function picture() {
    for (let last, same = 0; ; await nextFrame()) {
      const now = markupOf(document.querySelector('.page'));
      same = now === last ? same + 1 : 0;
      if (same === 2) return now;
      last = now;
    }
  }

  async function send(type, detail) {
    const finished = new Promise((resolve) => channel.once('storyFinished', resolve));
    channel.emit(type, { storyId: story.id, ...detail });
    await finished;
    return picture();
  }

  window.panel = {
    picture,
    set: (changes) => send('updateStoryArgs', { updatedArgs: Object.fromEntries(changes) }),
    /** The names of the args that no element of the story has as an attribute. */
    missing: (args) =>
      Object.entries(args)
        .filter(
          ([name, value]) =>
            value &&
            !document.querySelector(`.page [${name}${value === true ? '' : `="${value}"`}]`),
        )
        .map(([name]) => name),
    reset: () => send('resetStoryArgs'),
    args: () => preview.storyStoreValue.args.get(story.id),
  };
  return {
    tag: story.component,
    args: story.initialArgs,
    controls: Object.entries(story.parameters.controls?.disable ? {} : story.argTypes)
      .filter(([, { control }]) => control && !control.disable)
      .map(([name, { control, options, if: condition }]) => ({
        name,
        type: control.type,
        options,
        condition,
      })),
  };
}

const openWithPanel = async (context, id, globals = '') =>
  withPanel(await openStory(context, id, `motion:none${globals}`));

async function withPanel({ page, problems }) {
  const story = await page.evaluate(attachPanel);
  const call =
    (method) =>
    (...args) =>
      page.evaluate((method, args) => window.panel[method](...args), method, args);
  // JSON would drop an `undefined` value, so a cleared arg is sent as a name with no value.
  const setAll = (args) =>
    call('set')(
      Object.entries(args).map(([name, value]) => (value === undefined ? [name] : [name, value])),
    );
  return {
    page,
    problems,
    ...story,
    picture: call('picture'),
    set: (name, value) => setAll({ [name]: value }),
    setAll,
    missing: call('missing'),
    reset: call('reset'),
  };
}

const isShown = ({ condition }, args) =>
  !condition ||
  ('eq' in condition
    ? args[condition.arg] === condition.eq
    : Boolean(args[condition.arg]) === (condition.truthy ?? true));

function valuesFor({ name, type, options }, { args, tag }) {
  if (type === 'boolean') return [!args[name]];
  if (options) {
    const others = options.filter((option) => option !== args[name]);
    // With its only option chosen, the one change left is to clear it.
    return others.length ? others : [undefined];
  }
  const samples = SAMPLES[name];
  assert.ok(samples, `Add a sample for the control ${name}.`);
  return (Array.isArray(samples) ? samples : samples(args, tag))
    .filter((sample) => sample !== args[name])
    .slice(0, 1);
}

/** The first line at which two pictures part. */
function difference(one, other) {
  const [lines, otherLines] = [one.split('\n'), other.split('\n')];
  const at = lines.findIndex((line, index) => line !== otherLines[index]);
  return [lines, otherLines]
    .map((all) =>
      all
        .slice(at, at + 3)
        .join(' ')
        .slice(0, 90),
    )
    .join(' / ');
}

describe('the controls', IN_PARALLEL, () => {
  const show = sharedPages('motion:none');
  /** Clearing a control works in the same way in every story of a file, so one story tries it. */
  const cleared = new Set();

  for (const entry of stories) {
    it(`each control of ${entry.id} changes it, can be cleared and reset, and logs nothing`, async (context) => {
      const story = await withPanel(await show(context, entry));
      const { args, problems } = story;
      const controls = story.controls.filter((control) => isShown(control, args));
      const start = await story.picture();
      // A story about an error shows it again whenever it starts again.
      const ownErrors = entry.tags.includes('reports-error') ? [...problems] : [];
      const faults = [];

      const isUnseen = ({ name }) => UNSEEN.test(name) || (name === 'hide-settings' && !args.open);
      // Each change renders the story again. So the text controls that draw nothing change together.
      const together = controls.filter((control) => isUnseen(control) && control.type === 'text');
      const alone = controls.filter((control) => !together.includes(control));

      for (const group of [...alone.map((control) => [control]), together]) {
        if (!group.length) continue;
        const label = group.map(({ name }) => name).join();
        const argsOf = (valueOf) =>
          Object.fromEntries(group.map((control) => [control.name, valueOf(control)]));
        const isText = group[0].type === 'text';
        const triesClearing = group.some(({ name }) => !cleared.has(`${entry.title} ${name}`));
        for (const { name } of group) cleared.add(`${entry.title} ${name}`);

        if (triesClearing && isText) await story.setAll(argsOf(() => ''));
        const pictures = [];
        for (const index of valuesFor(group[0], story).keys()) {
          const changes = argsOf((control) => valuesFor(control, story)[index]);
          pictures.push(await story.setAll(changes));
          faults.push(...(await story.missing(changes)).map((name) => `${name} is not set`));
        }
        if (!isUnseen(group[0]) && pictures.every((picture) => picture === start)) {
          faults.push(`${label} changes nothing`);
        }
        if (triesClearing) await story.setAll(argsOf(() => (isText ? '' : undefined)));
        const end = await story.reset();
        if (end !== start) faults.push(`${label} is not reset: ${difference(start, end)}`);
        const logged = problems.splice(0).filter((line) => !ownErrors.includes(line));
        faults.push(...logged.map((line) => `${label} logs ${line}`));
      }
      assert.deepEqual(faults, []);
    });
  }
});

test('closing the Settings dialog turns its control off', async (context) => {
  const { page } = await openWithPanel(context, 'controls-settings--open');
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => window.panel.args().open === false);
});

test('correcting a bad card takes its error away', async (context) => {
  const { page, set } = await openWithPanel(context, 'game-bad-input--unknown-card');
  const shown = () => page.$eval('output', (output) => output.value);
  assert.match(await shown(), /^bad-card/);
  await set('card', 'Ah');
  assert.equal(await shown(), '');
});

test('Bets Placed keeps its bets in another currency', async (context) => {
  const { page, set } = await openWithPanel(context, 'game-game--bets-placed');
  await set('currency', 'EUR');
  const { currency, stage, bets } = await page.$eval('hedge-game', (game) => game.state);
  assert.deepEqual([currency, stage, bets.length], ['EUR', 'flop', 4]);
});

test("the toolbar's 50% takes a tournament's slider down to its limit", async (context) => {
  const { page } = await openWithPanel(
    context,
    'controls-speed-slider--limited-in-tournament',
    ';gameSpeed:50',
  );
  assert.equal(await page.$eval('hedge-speed-slider >>> input', (input) => input.value), '75');
});

test('the controls that act on later play reach the dealer', async (context) => {
  const { page, set } = await openWithPanel(context, 'game-game--race');
  const controls = {
    seed: '7',
    'fixed-board': '2c 3d 9c',
    rtp: '0.8',
    'min-bet': '2',
    'max-bet': '3',
  };
  for (const [name, value] of Object.entries(controls)) await set(name, value);
  const { board, hands, taken } = await page.$eval('hedge-game', async (game) => {
    await game.run();
    const { hands } = game.state;
    const taken = [100, 400, 200].map((stake) => game.bet(0, stake));
    await game.run();
    return { board: game.state.board, hands, taken };
  });
  assert.deepEqual([board.join(' '), taken], ['2c 3d 9c', [false, false, true]]);
  const { localDealer } = await import('hedge-elements/game');
  const dealer = localDealer({ seed: 7, fixedBoard: '2c 3d 9c', rtp: 0.8 });
  const dealt = await dealer.advance({ ...(await dealer.load()), handCount: 3 });
  const quotes = (list) => list.map(({ cards, price }) => [cards, price]);
  assert.deepEqual(quotes(hands), quotes(dealt.hands));
});
