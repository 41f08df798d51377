import { expect, oneEvent } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { parseHandHistory, potShares } from '../../src/entry-points/replay.js';
import { betOn, leaving, playTo, sideBetOn } from '../game/support.js';
import { PHH, STARS, STARS_RUN_TWICE } from '../history/samples.js';
import { deep, deepAll, deepText, errorsOf, nextTask } from '../support/dom.js';
import {
  cardsIn,
  HEADS_UP,
  mountRecord,
  mountReplay,
  parts,
  press,
  recordOf,
  seek,
  textOf,
  until,
} from './replay-helpers.js';

const TEN = 'AcAd KhKs QcQd JhTh 9s9c 8d7d AsKd 5c5h 4s3s 6h2c';
const script = (text) => `<script type="text/plain">${text}</script>`;
const fileOf = (content) => URL.createObjectURL(new Blob([content]));
const percents = (shares) => shares.map((share) => `${Number(share.toFixed(1))}%`);
const states = (replay) => parts(replay, 'hand').map(({ part }) => part[2]);

describe('<hedge-replay>, given a hand', () => {
  it('RE-4 takes hands, board and names, and RE-2 shows shares of the pot', async () => {
    const { replay } = await mountReplay(HEADS_UP);
    expect(textOf(replay, 'hand-name')).to.eql(['Seat 1', 'Seat 4']);
    expect(textOf(replay, 'runner-name')).to.eql(['Seat 1', 'Seat 4']);
    expect(textOf(replay, 'share')).to.eql(['81.3%', '18.7%']);
    await seek(replay, replay.duration);
    expect(textOf(replay, 'result')).to.eql(['River Seat 1 wins: Three of a kind, aces.']);
    expect(states(replay)).to.eql(['winner', 'beaten']);
  });

  it('RE-4 takes a history in a child script, and index picks the hand', async () => {
    const { replay } = await mountReplay('index="1"', { content: script(PHH + STARS) });
    expect(textOf(replay, 'hand-name')).to.eql(['a', 'a: folds', '[x] (big blind)']);
    replay.index = 0;
    await nextTask();
    expect(textOf(replay, 'hand-name')).to.eql(['North', 'South', 'West']);
    replay.firstElementChild.textContent = PHH.replace('North', 'Button');
    await nextTask();
    expect(textOf(replay, 'hand-name')[0]).to.equal('Button');
    const { errors } = await errorsOf(() => (replay.index = 5));
    expect(errors.map(({ code }) => code)).to.eql(['bad-number']);
    expect(textOf(replay, 'hand-name')).to.have.length(3);
  });

  it('RE-4 fetches src, in UTF-16 too, and a seek or play made meanwhile applies', async () => {
    const units = [...`\uFEFF${PHH.replace('North', 'Zoë')}`].map((sign) => sign.charCodeAt(0));
    const { replay } = await mountReplay('hands="AcAd KhKs"', { provider: 'paused' });
    replay.src = fileOf(new Uint16Array(units));
    replay.currentTime = 2;
    replay.play();
    expect([replay.duration, replay.stage]).to.eql([NaN, 'idle']);
    await until(() => replay.duration);
    expect([textOf(replay, 'hand-name')[0], replay.currentTime, replay.paused]).to.eql([
      'Zoë',
      2,
      false,
    ]);
  });

  it('RE-4 shows the latest src, whichever answers last', async () => {
    const { replay } = await mountReplay();
    // The first file is long, so it is read over several tasks.
    const long = fileOf(PHH.repeat(400));
    for (const src of [long, fileOf(STARS)]) await Object.assign(replay, { src }).updateComplete;
    const { replay: later } = await mountReplay(`src="${long}"`);
    await until(() => later.duration && replay.duration);
    expect(textOf(replay, 'hand-name')[0]).to.equal('a');
  });

  it('RE-4 reads src in the character set that its server declares', async () => {
    const bytes = [...PHH.replace('North', 'Renée')].map((sign) => sign.charCodeAt(0));
    const file = new Blob([new Uint8Array(bytes)], { type: 'text/plain; charset=windows-1252' });
    const { replay } = await mountReplay(`src="${URL.createObjectURL(file)}"`);
    await until(() => replay.duration);
    expect(textOf(replay, 'hand-name')[0]).to.equal('Renée');
  });

  for (const [src, cause] of [
    ['/test/no-such-hand.phh', '404'],
    [`blob:${location.origin}/gone`, 'could not be fetched'],
    [fileOf(PHH.replace("'NT'", "'PO'")), 'Omaha'],
    [fileOf('<!doctype html>'), 'Found no hand'],
  ]) {
    it(`RE-4 a src that fails says so: ${cause}`, async () => {
      const { replay } = await mountReplay(HEADS_UP);
      const { errors } = await errorsOf(() =>
        oneEvent(Object.assign(replay, { src }), 'hedge-error'),
      );
      expect(errors.map(({ code }) => code)).to.eql(['bad-record']);
      expect(errors[0].message).to.include(cause).and.include(src.slice(0, 20));
      expect(textOf(replay, 'error')[0]).to.include(cause);
      expect(parts(replay, 'hand')).to.eql([]);
    });
  }

  it('IN-3 refuses a bad record by its cause, and keeps the last good one', async () => {
    const replay = await mountRecord(recordOf('', 'A AcAd', 'B KhKs'));
    for (const [record, code] of [
      [{ id: '4', error: 'The hand was cancelled.' }, 'bad-record'],
      [{}, 'bad-record'],
      [{ players: [7, 8] }, 'bad-record'],
      [recordOf('', 'A AcAd', 'B AcKs'), 'repeated-card'],
      [recordOf('', 'A AcAd turn', 'B KhKs'), 'bad-record'],
      [recordOf('', 'A AcAdQcQd', 'B KhKs'), 'bad-hands'],
      [recordOf('2c 3c 4c', 'A -', 'B -'), 'bad-record'],
      [
        { hands: [{ cards: 'AcAd' }, { cards: 'KhKs' }], bets: [{ stage: 'hole', hand: 2 }] },
        'bad-table',
      ],
    ]) {
      const { errors } = await errorsOf(() => (replay.record = record));
      expect(
        errors.map((error) => error.code),
        JSON.stringify(record),
      ).to.eql([code]);
      expect(textOf(replay, 'hand-name')).to.eql(['A', 'B']);
    }
  });

  it('IN-4 names are only ever text, and new ones or an equal record do not restart it', async () => {
    const record = recordOf('2c 7d 9h', '<img/src=x> AcAd', '{names} KhKs');
    const replay = await mountRecord(record);
    await seek(replay, 1);
    expect(textOf(replay, 'hand-name')).to.eql(['<img/src=x>', '{names}']);
    Object.assign(replay, { record: structuredClone(record), names: ',<b>B</b>' });
    expect([replay.currentTime, deep(replay, 'img')]).to.eql([1, undefined]);
    expect(textOf(replay, 'hand-name')).to.eql(['<img/src=x>', '<b>B</b>']);
    replay.record = recordOf('', 'A AcAd', 'B KhKs');
    expect(replay.currentTime).to.equal(0);
  });

  it("RE-4 lists the bets of a dealer's table as they are placed, and what they paid", async () => {
    const dealer = localDealer({
      fixedHands: 'AcAd KhKs',
      fixedBoard: 'Kd 7c 2h 9s As',
      currency: 'EUR',
    });
    let table = await dealer.load();
    for (const hand of [-1, 1, 0, -1]) {
      const { roundId, stage } = table;
      const bet = { stage, hand, stakeMinor: 100, price: table.hands[hand]?.price };
      table = await dealer.advance({
        roundId,
        stage,
        handCount: 2,
        bets: hand < 0 ? [] : [bet, bet],
      });
    }
    const replay = await mountRecord(table);
    const { offsetHeight } = replay;
    expect(
      textOf(replay, 'bet').map((text) =>
        text.includes(`€2.00 on Hand 2 at ${table.bets[0].price}`),
      ),
    ).to.eql([true]);
    await seek(replay, replay.duration);
    const paid = `€${(table.winMinor / 100).toFixed(2)}`;
    expect(textOf(replay, 'lost')[0]).to.include('Lost');
    expect(textOf(replay, 'won')[0]).to.include('€2.00 on Hand 1').and.include(`Paid ${paid}`);
    expect(textOf(replay, 'bets')[0]).to.include(`${paid} returned from €4.00 staked.`);
    expect(replay.offsetHeight).to.equal(offsetHeight);
  });

  it('BE-4 lists side bets and a cash out, and pays nothing on a winner that was cashed out', async () => {
    const cards = { fixedHands: 'AcAd KhQh', fixedBoard: 'Ah 3s 9h 4d 5h' };
    const dealer = localDealer({ ...cards, cashOut: true, sideBets: true });
    const hole = await playTo(dealer, 'hole');
    const sideBets = [sideBetOn(hole, 'flush', 200), sideBetOn(hole, 'pair', 100)];
    const flop = await dealer.advance({ ...leaving(hole, [betOn(hole, 1, 1000)]), sideBets });
    const turn = await dealer.advance({ ...leaving(flop), cashOutMinor: flop.cashOutMinor });
    const replay = await mountRecord(await playTo(dealer, 'river'));
    const { offsetHeight } = replay;
    expect([textOf(replay, 'bet').length, textOf(replay, 'cash-out')]).to.eql([3, []]);
    await seek(replay, replay.duration);
    expect(textOf(replay, 'cashed-out')[0])
      .to.include('£10.00 on Hand 2')
      .and.include('Cashed out');
    expect(textOf(replay, 'won')[0]).to.include('£2.00 on Flush').and.include('Paid £23.08');
    expect(textOf(replay, 'lost')[0]).to.include('£1.00 on Pair');
    expect(textOf(replay, 'cash-out')[0]).to.include('Paid £13.85');
    expect(textOf(replay, 'bets')[0]).to.include('£36.93 returned from £13.00 staked.');
    expect(replay.offsetHeight).to.equal(offsetHeight);

    const unfinished = await mountRecord(turn);
    await seek(unfinished, unfinished.duration);
    expect(textOf(unfinished, 'cash-out')[0]).to.include('Paid £13.85');
    expect(textOf(unfinished, 'lost')).to.eql([]);
  });
});

describe('<hedge-replay>, as the hand goes', () => {
  it('RE-4 one who folds pulls up before the next fence, and those cards are dead', async () => {
    const replay = await mountRecord(recordOf('Kd 7c 2h', 'A AcAd', 'B KhQs', 'C KcKs hole'));
    const lastBeforeFlop = [];
    for (let time = 0; !cardsIn(replay).includes('Kd'); time += 0.2) {
      lastBeforeFlop.splice(
        0,
        3,
        states(replay),
        textOf(replay, 'share'),
        parts(replay, 'horse')[2].getBoundingClientRect().right,
      );
      await seek(replay, time);
    }
    const [standing, shares, edge] = lastBeforeFlop;
    expect(standing).to.eql(['running', 'running', 'folded']);
    expect(shares).to.eql(percents(potShares('AcAd KhQs', '', { dead: 'KcKs' })));
    expect(shares).to.not.eql(percents(potShares('AcAd KhQs')));
    expect(edge).to.be.below(replay.getBoundingClientRect().left);
  });

  for (const [title, record, result, standing, stage] of [
    [
      'all but one fold before the flop',
      recordOf('', 'A 7c2d', 'B AcAd hole'),
      'A wins, as',
      'winner folded',
      'hole',
    ],
    [
      'the best hand folds on the river',
      recordOf('Kd 8c 2h 9s Js', 'A 6c5c', 'B AcAd river'),
      'A wins, as',
      'winner folded',
      'river',
    ],
    [
      'a hand with no share wins by folds',
      recordOf('Ah As Kd 9s', 'A 7c2d', 'B AcAd turn'),
      'A wins, as',
      'winner folded',
      'turn',
    ],
    [
      'only unseen players fold',
      recordOf('Kd 8c 2h', 'A 7c2d', 'B - flop'),
      'A wins, as',
      'winner folded',
      'flop',
    ],
    [
      'a pot is split',
      recordOf('Kc 7h 2d 9s 3h', 'A AcKd', 'B AhKs', 'C QsQd'),
      'A and B split the pot: Pair of kings',
      'winner winner beaten',
      'river',
    ],
    [
      'a kicker decides',
      recordOf('Kc 7h 2d 9s 3h', 'A QcKd', 'B AhKs'),
      'B wins: Pair of kings, ace kicker',
      'beaten winner',
      'river',
    ],
    [
      'the other hand is mucked unseen',
      recordOf('Kc 7h 2d 9s 3h', 'A QcKd', 'B -'),
      'A has the best hand shown',
      'winner beaten',
      'river',
    ],
    [
      'the record stops early',
      recordOf('Kc 7h 2d', 'A QcKd', 'B AhAs'),
      'The record shows no more',
      'running running',
      'flop',
    ],
  ]) {
    it(`RE-4 ends rightly when ${title}`, async () => {
      const replay = await mountRecord(record);
      const { left, right } = replay.getBoundingClientRect();
      await seek(replay, replay.duration);
      expect(textOf(replay, 'message')[0]).to.include(result);
      expect([states(replay).join(' '), replay.stage]).to.eql([standing, stage]);
      const winners = parts(replay, 'horse').filter(({ part }) => part.contains('winner'));
      expect(winners).to.have.length(standing.match(/winner/g)?.length ?? 0);
      for (const horse of winners)
        expect(horse.getBoundingClientRect().left).to.be.within(left, right);
    });
  }

  it('RE-4 an unseen player runs only after seeing the flop, and one known hand has no share', async () => {
    const replay = await mountRecord(
      recordOf('Kd 8c 2h', 'North QcQd flop', 'East - hole', 'South -'),
    );
    expect(textOf(replay, 'runner-name')).to.eql(['North', 'South']);
    expect(textOf(replay, 'note')).to.eql(['Not running, as their cards were never shown: East.']);
    expect(deepText(replay)).to.not.include('%');
    await seek(replay, replay.duration);
    expect(cardsIn(parts(replay, 'hand')[1])).to.eql(['??', '??']);
    expect(states(replay)).to.eql(['folded', 'winner']);
  });

  it('RE-4 plays the first board of a hand that was run twice, and says so', async () => {
    const replay = await mountRecord(parseHandHistory(STARS_RUN_TWICE)[0]);
    await seek(replay, replay.duration);
    expect(textOf(replay, 'note')[0]).to.include('run twice');
    expect(cardsIn(parts(replay, 'course')[0])).to.eql(['Kd', '7c', '2h', '9s', 'As']);
  });

  for (const [width, count] of [
    [304, 10],
    [304, 3],
    [800, 10],
  ]) {
    it(`RE-1 ${count} named runners fit ${width} px uncut, and keep their height`, async () => {
      const names = [...'ABCDEFGHIJ'].slice(0, count).map((letter) => `Seat ${letter}`);
      const hands = TEN.split(' ').slice(0, count).join(' ');
      const { replay } = await mountReplay(
        `hands="${hands}" board="Kc 7h 2h 9d 3h" names="${names}"`,
        { width },
      );
      expect(parts(replay, 'horse')).to.have.length(count);
      const heights = new Set();
      for (let stage = 0; stage < 4; stage++, await press(replay, 'next')) {
        heights.add(replay.offsetHeight);
        await Object.assign(replay, { names: names.map(() => 'W'.repeat(30)) }).updateComplete;
        const boxes = [replay, ...parts(replay, 'hand'), ...parts(replay, 'message')];
        expect(boxes.filter((box) => box.scrollWidth > box.clientWidth + 1)).to.eql([]);
        await Object.assign(replay, { names }).updateComplete;
      }
      expect([replay.stage, heights.size]).to.eql(['river', 1]);
    });
  }

  it('GU-8 has no axe violation at the start or the end, light or dark', async () => {
    const { replay } = await mountReplay('', { content: script(PHH) });
    for (const colorScheme of ['light', 'dark']) {
      Object.assign(replay.style, { colorScheme });
      for (const time of [0, replay.duration]) {
        await seek(replay, time);
        await expect(replay).to.be.accessible();
      }
    }
  });

  it('GU-8 is silent until it is used, and then announces each stage by name', async () => {
    const { replay } = await mountReplay(HEADS_UP);
    const status = deep(replay, '[role=status]');
    expect(deepText(status)).to.equal('');
    await press(replay, 'next');
    expect(deepText(status)).to.equal(
      'Flop: king of diamonds, seven of clubs, two of hearts. Seat 4 leads. Seat 1: 8.6% of the pot. Seat 4: 91.4% of the pot.',
    );
    expect(deepAll(replay, '[role=img]')[0].getAttribute('aria-label')).to.equal(deepText(status));
  });

  it('GU-9 and GU-10 takes the nearest language, and the theme', async () => {
    await import('../../src/i18n/languages/de.ts');
    const { replay } = await mountReplay(
      `${HEADS_UP} lang="de" style="--hedge-color-surface: rgb(1, 2, 3); --hedge-color-silk-2: rgb(4, 5, 6)"`,
    );
    expect(textOf(replay, 'message')).to.eql(['Vor dem Flop Seat 1 führt.']);
    const paint = (element) => getComputedStyle(element).backgroundColor;
    expect(paint(parts(replay, 'replay')[0])).to.equal('rgb(1, 2, 3)');
    expect(paint(parts(replay, 'hand')[1].firstElementChild)).to.equal('rgb(4, 5, 6)');
  });
});
