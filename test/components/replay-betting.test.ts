import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { parseHandHistory } from '../../src/entry-points/replay.js';
import { PHH, STARS } from '../history/samples.js';
import { deep, deepAll, deepText, errorsOf, nextTask, record } from '../support/dom.js';
import {
  cardsIn,
  mountRecord,
  mountReplay,
  parts,
  playTo,
  press,
  recordOf,
  seek,
  textOf,
} from './replay-helpers.js';

/** Ann is all in for less, so Bo and Hero play for a side pot. Di folds before the flop. */
const HAND = `variant = 'NT'
currency = 'USD'
blinds_or_straddles = [1, 2, 0, 0]
starting_stacks = [10, 100, 100, 100]
winnings = [30, 0, 0, 79.5]
players = ['Ann', 'Bo', 'Di', 'Hero']
actions = [
  'd dh p1 AcAd', 'd dh p2 8c8h', 'd dh p3 ????', 'd dh p4 Td9d',
  'p3 f', 'p4 cbr 6', 'p1 cbr 10', 'p2 cc', 'p4 cc',
  'd db 5dQs5s', 'p2 cbr 10', 'p4 cc',
  'd db Kd', 'p2 cc', 'p4 cc',
  'd db Ts', 'p2 cbr 30', 'p4 cc', 'p2 sm -', 'p4 sm -', 'p1 sm -',
]`;

const mountHand = async (attributes = '', { text = HAND, notes = '', ...options } = {}) =>
  (await mountReplay(attributes, { content: `<pre>${text}</pre>${notes}`, ...options })).replay;
const plain = (text) => text.replaceAll('\uFE0E', '');
const messageOf = (replay) => plain(textOf(replay, 'message')[0]);
const promptOf = (replay) => deepText(deep(replay, '.prompt'));
const faceUp = (replay) => cardsIn(parts(replay, 'hands')[0]).filter((card) => card !== '??');

/** Returns what `read` gives at the present stop, and at each later one. */
async function walk(replay, read, button = 'next-action') {
  const seen = [read(replay)];
  while (replay.currentTime < replay.duration) {
    await press(replay, button);
    seen.push(read(replay));
  }
  return seen;
}

describe("<hedge-replay>'s betting", () => {
  it('RE-8 steps through every action, with the pot and the next decision, and back again', async () => {
    const replay = await mountHand();
    const read = () => [messageOf(replay), textOf(replay, 'pot')[0], promptOf(replay)].join(' | ');
    const seen = await walk(replay, read);
    expect(seen).to.eql([
      'Before the flop Ann posts $1. Bo posts $2. | Pot $3 | Di to act: $2 to call.',
      'Before the flop Di folds. | Pot $3 | Hero to act: $2 to call.',
      'Before the flop Hero raises to $6. | Pot $9 | Ann to act: $5 to call.',
      'Before the flop Ann raises to $10. All in. | Pot $18 | Bo to act: $8 to call.',
      'Before the flop Bo calls $8. | Pot $26 | Hero to act: $4 to call.',
      'Before the flop Hero calls $4. | Pot $30 | ',
      'Flop Ann leads. | Pot $30 | Bo to act.',
      'Flop Bo bets $10. | Pot $40 | Hero to act: $10 to call.',
      'Flop Hero calls $10. | Pot $50 | ',
      'Turn Ann leads. | Pot $50 | Bo to act.',
      'Turn Bo checks. | Pot $50 | Hero to act.',
      'Turn Hero checks. | Pot $50 | ',
      'River Ann leads. | Pot $50 | Bo to act.',
      'River Bo bets $30. | Pot $80 | Hero to act: $30 to call.',
      'River Hero calls $30. | Pot $110 | ',
      'River Bo shows 8♣ 8♥. | Pot $110 | ',
      'River Hero shows T♦ 9♦. | Pot $110 | ',
      'River Ann shows A♣ A♦. | Pot $110 | ',
      'River Ann wins: Two pair, aces and fives. Hero wins: Two pair, tens and fives. | Pot $110 | Ann collects $30. Hero collects $79.50.',
    ]);
    for (const expected of seen.reverse().slice(1)) {
      await press(replay, 'previous-action');
      expect(read()).to.equal(expected);
    }
  });

  it('RE-4 shows positions, stacks, bets, side pots and draws, and lists the actions', async () => {
    const replay = await mountHand('start="flop"');
    await press(replay, 'next-action');
    expect(textOf(replay, 'hand-name')).to.eql(['Ann', 'Bo', 'Hero']);
    expect(textOf(replay, 'position')).to.eql(['SB', 'BB', 'CO', 'BTN']);
    expect(textOf(replay, 'stack')).to.eql(['$0', '$80', '$100', '$90']);
    expect(textOf(replay, 'last-action')).to.eql(['All in', 'Bet $10']);
    expect(textOf(replay, 'player')[0]).to.include('Di').and.include('Folded');
    expect(textOf(replay, 'actions')[0]).to.match(/Di folds\..*Flop.*Bo bets \$10\.$/);
    await press(replay, 'next');
    expect(textOf(replay, 'holding')[2]).to.equal('Pair of fives · Flush draw · Straight draw');
    await seek(replay, replay.duration);
    expect(textOf(replay, 'side-pots')).to.eql(['Main $30 · Side $80 · Rake $0.50']);
    expect(textOf(replay, 'stack')).to.eql(['$30', '$50', '$100', '$129.50']);
  });

  it('RE-4 the cards decide each side pot if the history gives no winnings', async () => {
    const replay = await mountHand('', { text: HAND.replace(/winnings.*/, '') });
    await seek(replay, replay.duration);
    expect(textOf(replay, 'status')).to.eql(['Winner', 'Beaten', 'Folded', 'Winner']);
  });

  it('RE-4 a hand in which no card is known runs face down', async () => {
    const text = PHH.replace(/AcAd|7h7s/g, '????').replace(/'p1 cc', 'p4 cc', 'p1 sm.*/, `'p1 f'`);
    const replay = await mountHand('', { text });
    expect([parts(replay, 'horse').length, faceUp(replay)]).to.eql([3, []]);
    await seek(replay, replay.duration);
    expect(messageOf(replay)).to.equal('River West wins, as everyone else has folded.');
  });

  it('RE-4 the horses wait short of the line until the betting on the river ends', async () => {
    const replay = await mountHand('start="river"');
    const pastTheLine = () => {
      const line = parts(replay, 'finish')[0].getBoundingClientRect();
      return parts(replay, 'horse').map((horse) => horse.getBoundingClientRect().left > line.left);
    };
    expect([pastTheLine(), parts(replay, 'winner')]).to.eql([[false, false, false], []]);
    await seek(replay, replay.duration - 1.2);
    expect(deepText(replay)).to.not.match(/wins|Winner|last fence/);
    await seek(replay, replay.duration);
    expect(pastTheLine()).to.eql([true, false, true]);
  });

  it('RE-4 a hand whose sums disagree plays, with a note', async () => {
    const replay = await mountHand('', { text: STARS.replace('Total pot 210', 'Total pot 300') });
    expect(textOf(replay, 'note')[0]).to.match(/has a mistake.*add up to 210/);
    expect(textOf(replay, 'pot')).to.eql(['Pot 45']);
  });

  it('RE-8 names a stage, and what each hand holds, from the moment that its cards are seen', async () => {
    const { replay } = await mountReplay('hands="AcAd KhKs" board="Kd 7c 2h 9s As"');
    const { right } = parts(replay, 'course')[0].getBoundingClientRect();
    const states = new Set();
    for (let time = 0.03; time < replay.duration; time += 0.25) {
      await seek(replay, time);
      const edges = parts(replay, 'grass-card')
        .filter(({ card }) => card)
        .map((card) => card.getBoundingClientRect().left - right);
      if (edges.some((edge) => Math.abs(edge) < 3)) continue;
      const seen = edges.filter((edge) => edge < 0).length;
      const stage = ['hole', 'flop', 'flop', 'flop', 'turn', 'river'][seen];
      expect(replay.stage, `at ${time} s`).to.equal(stage);
      states.add(`${messageOf(replay).split(' ')[0]}: ${textOf(replay, 'holding')[0]}`);
    }
    expect([...states]).to.eql([
      'Before: ',
      'Flop: Pair of aces',
      'Turn: Pair of aces',
      'River: Three of a kind, aces',
    ]);
  });

  it('RE-8 steps through the folds of a record that has no actions', async () => {
    const replay = await mountRecord(recordOf('Kd 7c 2h', 'A AcAd', 'B KhQs flop', 'C - hole'));
    expect(await walk(replay, messageOf)).to.eql([
      'Before the flop A leads.',
      'Before the flop C folds.',
      'Flop A leads.',
      'Flop B folds.',
      'Flop A wins, as everyone else has folded.',
    ]);
  });

  it('RE-8 the arrow keys step by action, and the page keys by stage, on any control', async () => {
    const replay = await mountHand();
    for (const control of [parts(replay, 'play-button')[0], deep(replay, 'input')]) {
      control.focus();
      const seen = [];
      for (const key of ['Home', 'ArrowRight', 'PageUp', 'ArrowRight', 'ArrowLeft', 'ArrowLeft']) {
        await sendKeys({ press: key });
        seen.push(textOf(replay, 'pot')[0].slice(4) + replay.stage);
      }
      expect(seen).to.eql(['$3hole', '$3hole', '$30flop', '$40flop', '$30flop', '$30hole']);
    }
    expect(deepText(deep(replay, '[role=status]'))).to.equal('Hero calls $4. Pot: $30.');
  });

  it('RE-8 fires hedge-stage-change for each change of stage, by seeking or by playing', async () => {
    const replay = await mountHand();
    const heard = [];
    replay.addEventListener('hedge-stage-change', ({ detail }) =>
      heard.push(detail.stage === replay.stage && detail.stage),
    );
    await press(replay, 'next-action');
    for (const time of [replay.duration, 0]) await seek(replay, time);
    await playTo(replay);
    expect(heard).to.eql(['river', 'hole', 'flop', 'turn', 'river']);
  });

  it('RE-8 a listener of hedge-decision can stop playback before each decision', async () => {
    const replay = await mountHand('start="turn"');
    const events = record(replay, 'hedge-decision');
    replay.addEventListener('hedge-decision', () => replay.pause());
    const prompts = [];
    for (await playTo(replay); replay.currentTime < replay.duration; await playTo(replay)) {
      prompts.push(promptOf(replay));
    }
    expect(prompts).to.eql([
      'Bo to act.',
      'Hero to act.',
      'Bo to act.',
      'Hero to act: $30 to call.',
    ]);
    expect(events.at(-1).detail).to.eql({ stage: 'river', player: 3 });
  });

  it('GU-9 in Arabic, each name is shown as it is written', async () => {
    await import('../../src/i18n/languages/ar.ts');
    for (const name of ['_Ace99', 'Bob!', '77 Sam']) {
      const { replay } = await mountReplay(
        `hands="AcAd KhKs" board="2c7d9h" names="${name},B" lang="ar" dir="rtl"`,
      );
      const walker = document.createTreeWalker(parts(replay, 'message')[0], NodeFilter.SHOW_TEXT);
      while (!walker.nextNode().data.includes(name));
      const start = walker.currentNode.data.indexOf(name);
      const edges = [...name].map((_, at) => {
        const range = new Range();
        range.setStart(walker.currentNode, start + at);
        range.setEnd(walker.currentNode, start + at + 1);
        // WebKit adds an empty box where the direction changes.
        return [...range.getClientRects()].sort((a, b) => b.width - a.width)[0].right;
      });
      expect(edges, name).to.eql([...edges].sort((a, b) => a - b));
    }
  });

  it('LA-3 on a phone, ten players have no text under 11 px, and the height stays', async () => {
    const hands = 'AcAd KhKs QcQd JhTh 9s9c 8d7d AsKd 5c5h 4s3s 6h2c'.split(' ');
    const each = (action) => hands.map((cards, at) => action(`p${at + 1}`, cards));
    const actions = [...each((p, cards) => `d dh ${p} ${cards}`), 'p3 cbr 1200', 'd db Kc7h2h'];
    const text = `variant = 'NT'\nblinds_or_straddles = [50, 100]
      starting_stacks = [${each(() => 123456)}]\nactions = ${JSON.stringify(actions)}`;
    const replay = await mountHand('', { text, width: 344 });
    const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
    const hasText = ({ childNodes }) =>
      [...childNodes].some((n) => n.nodeType === 3 && n.data.trim());
    const seen = await walk(replay, () => {
      const texts = [...replay.shadowRoot.querySelectorAll('*')].filter(hasText);
      const small = texts.filter((each) => sizeOf(each) < 11 && each.getClientRects().length);
      const rightOf = (element) => element.getBoundingClientRect().right;
      const wide = parts(replay, 'hand').flatMap((row) =>
        [...row.children].filter((child) => rightOf(child) > rightOf(row)),
      );
      expect([...small, ...wide].map(deepText)).to.eql([]);
      return replay.offsetHeight;
    });
    expect([parts(replay, 'horse').length, new Set(seen).size]).to.eql([10, 1]);
  });
});

describe("<hedge-replay>'s tools for an author", () => {
  it('RE-9 reveal="showdown" gives away no card or share until it is shown', async () => {
    const replay = await mountHand('reveal="showdown"');
    const seen = await walk(replay, () => {
      const labels = deepAll(replay, '[aria-label]').map((node) => node.getAttribute('aria-label'));
      const words = `${deepText(replay.shadowRoot.firstElementChild)} ${labels}`;
      return `${faceUp(replay).join('')} ${/%|leads|aces|ace of/.test(words)}`;
    });
    expect([...new Set(seen)]).to.eql(['Td9d false', '8c8hTd9d false', 'AcAd8c8hTd9d true']);
    expect(seen.indexOf('8c8hTd9d false')).to.equal(15);
  });

  it('RE-9 reveal="showdown" never shows a mucked hand, and shows plain hands at the end', async () => {
    const mucked = await mountHand('reveal="showdown"', { text: STARS });
    const { replay } = await mountReplay('reveal="showdown" hands="AcAd KhKs" board="Kd7c2h9sAs"');
    expect(faceUp(replay)).to.eql([]);
    for (const each of [mucked, replay]) await seek(each, each.duration);
    expect([faceUp(mucked).join(''), faceUp(replay).join('')]).to.eql(['AcAdTh9h', 'AcAdKhKs']);
  });

  it('RE-9 start sets where it opens and plays again, or the last street of a shorter hand', async () => {
    const replay = await mountHand('start="turn"');
    const { currentTime } = replay;
    expect([replay.stage, deepText(deep(replay, '[role=status]'))]).to.eql(['turn', '']);
    await seek(replay, replay.duration);
    replay.play();
    expect(replay.currentTime).to.equal(currentTime);
    replay.start = 'flop';
    expect(replay.stage).to.equal('flop');
    const { errors } = await errorsOf(() => replay.setAttribute('start', 'fourth'));
    expect(errors[0].message).to.include('hole, flop, turn or river');
    const { replay: short } = await mountReplay('start="river" hands="AcAd KhKs" board="Kd7c2h"');
    expect(short.stage).to.equal('flop');
  });

  it('RE-9 units and anonymous change the words, and not the time', async () => {
    const replay = await mountHand('start="river"');
    await press(replay, 'next-action');
    await Object.assign(replay, { units: 'bb', anonymous: true }).updateComplete;
    expect(messageOf(replay)).to.equal('River Big blind bets 15 BB.');
    expect(textOf(replay, 'hand-name')).to.eql(['Small blind', 'Big blind', 'Button']);
    expect(replay.shadowRoot.innerHTML).to.not.match(/\b(Ann|Bo|Di)\b|\$\d\d?\b/);
  });

  it('RE-1 one name for each horse names the horses, and any other list follows the players', async () => {
    const replay = await mountHand('names="X, Y, Z"');
    expect(textOf(replay, 'hand-name')).to.eql(['X', 'Y', 'Z']);
    await Object.assign(replay, { names: 'W, X, Y, Z' }).updateComplete;
    expect(textOf(replay, 'hand-name')).to.eql(['W', 'X', 'Z']);
  });

  it('RE-9 shows each note at its own stage', async () => {
    const slots = ['hole', 'flop', 'turn', 'river', 'result'];
    const notes = slots.map((slot) => `<pre slot="${slot}">${slot}</pre>`).join('');
    const { replay } = await mountReplay('', { content: `${notes}<pre>${HAND}</pre>` });
    const shown = () => [...replay.children].filter((each) => each.offsetHeight).map(deepText);
    expect((await walk(replay, shown, 'next')).map(String)).to.eql([
      ...slots.slice(0, 4),
      'river,result',
    ]);
  });

  it("RE-9 reads a <pre> in which a blog's editor has changed line ends and quotation marks", async () => {
    const text = HAND.replace('\nactions', '</p>\n<p>actions')
      .replaceAll('\n', '<br>')
      .replace(/'([^']*)'/g, '&#8216;$1&#8217;');
    expect(textOf(await mountHand('', { text }), 'hand-name')).to.eql(['Ann', 'Bo', 'Hero']);
  });
});

describe("<hedge-replay>'s picker", () => {
  const FOLDED = STARS.replace(/a: calls 30[^]*SUMMARY/, 'a: folds\na: folds: folds\n*** SUMMARY');
  const [showdown, folded] = parseHandHistory(STARS + FOLDED.replace(/Total pot[^]*/, ''));
  const rowsOf = (replay) => deepAll(replay, '[role=option]');
  const chosenRow = (replay) => deep(replay, '[aria-selected=true]');
  async function mountPicker(records) {
    const { replay } = await mountReplay('picker');
    await Object.assign(replay, { record: records }).updateComplete;
    return replay;
  }

  it("RE-10 lists the hero's cards, the pot and the showdown, and opens the hand that is pressed", async () => {
    const replay = await mountPicker([folded, { id: '2', error: 'It is Omaha.' }, showdown]);
    const events = record(replay, 'hedge-pick');
    expect(rowsOf(replay).map((row) => plain(deepText(row)))).to.eql([
      '1 T♥ 9♥ Pot 30',
      '2 Cannot be shown',
      '3 T♥ 9♥ Pot 210 Showdown',
    ]);
    await errorsOf(() => rowsOf(replay)[1].click());
    expect([parts(replay, 'hand'), textOf(replay, 'error')[0].includes('Omaha')]).to.eql([
      [],
      true,
    ]);
    rowsOf(replay)[2].click();
    await seek(replay, replay.duration);
    expect([replay.index, textOf(replay, 'pot')[0]]).to.eql([2, 'Pot 210']);
    expect(replay.currentRecord).to.equal(showdown);
    expect(events.map(({ detail }) => detail.index)).to.eql([1, 2]);
    await expect(replay).to.be.accessible();
  });

  it('RE-10 is absent for one hand', async () => {
    expect(parts(await mountPicker([showdown]), 'picker')).to.eql([]);
  });

  it('RE-10 renders few of 10,000 rows, and reaches any by key, scroll or filter', async () => {
    const records = Array(10_000).fill(folded);
    records[7000] = showdown;
    const replay = await mountPicker(records);
    const list = deep(replay, '[role=listbox]');
    const isInView = (row) => {
      const [inner, outer] = [row, list].map((each) => each.getBoundingClientRect());
      return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    };
    list.focus();
    for (const key of ['End', 'ArrowUp']) await sendKeys({ press: key });
    expect([replay.index, isInView(chosenRow(replay))]).to.eql([9998, true]);
    expect(rowsOf(replay)).to.have.length.below(40);

    const scrolled = new Promise((resolve) => list.addEventListener('scroll', resolve));
    list.scrollTop = list.scrollHeight / 2;
    await scrolled;
    await replay.updateComplete;
    expect(rowsOf(replay).find(isInView).getAttribute('aria-posinset')).to.equal('5001');

    const select = Object.assign(deep(replay, 'select'), { value: 'biggest' });
    select.dispatchEvent(new Event('change'));
    await nextTask();
    expect(deepText(rowsOf(replay).find(isInView))).to.match(/^7,001/);
    Object.assign(select, { value: 'showdowns' }).dispatchEvent(new Event('change'));
    await nextTask();
    expect(rowsOf(replay)).to.have.length(1);
  });
});
