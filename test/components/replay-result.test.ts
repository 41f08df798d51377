import { expect } from '@open-wc/testing';
import { parseHandHistory } from '../../src/entry-points/replay.js';
import { STARS } from '../history/samples.js';
import { errorsOf } from '../support/dom.js';
import { mountRecord, parts, seek, textOf } from './replay-helpers.js';

/** A holds aces, and B holds a pair of sevens once the board is dealt. */
const phh = (river: string, fields = '', deal = 'AcAd', card = 'Jh') =>
  `variant = 'NT'\nplayers = ['A', 'B']\n${fields}\nactions = ${JSON.stringify(
    `d dh p1 ${deal}, d dh p2 7h2c, d db Kd7s4h, d db 3c, p1 cbr 5, p2 cc, d db ${card}, ${river}`.split(
      ', ',
    ),
  )}`;

const SIDE_POT = `variant = 'NT'
players = ['A', 'B', 'C']
starting_stacks = [10, 50, 50]
finishing_stacks = [30, 80, 0]
actions = ['d dh p1 AcAd', 'd dh p2 QcQd', 'd dh p3 9h8h', 'p1 cbr 10', 'p2 cbr 50', 'p3 cc', 'd db Kd7s4h', 'd db 3c', 'd db 2d']`;

const STARS_MUCKS_THE_BEST = STARS.replace('[Kh Qs]', '[Kh Ks]').replaceAll('[Ac Ad]', '[Qc Qd]');

describe('<hedge-replay>, at the end of a hand from a history', () => {
  for (const [title, text, message, states] of [
    [
      'a PHH player who mucks the best hand loses',
      phh('p1 cc, p2 cc, p2 sm 7h2c, p1 sm'),
      'B wins: Pair of sevens.',
      'beaten winner',
    ],
    [
      'a PokerStars player who mucks the best hand loses',
      STARS_MUCKS_THE_BEST,
      'a: folds wins: Pair of queens.',
      'beaten winner folded',
    ],
    [
      'the last player to muck has already won',
      phh('p1 cc, p2 cc, p1 sm, p2 sm'),
      'B wins: Pair of sevens.',
      'beaten winner',
    ],
    [
      'the winner of a side pot wins too',
      SIDE_POT,
      'A wins: Pair of aces. B wins: Pair of queens.',
      'winner winner beaten',
    ],
    [
      'a player who collects wins with unknown cards',
      phh('p1 cc, p2 cc', 'winnings = [10, 0]', '????'),
      'A wins with an unknown hand.',
      'winner beaten',
    ],
    [
      'a known hand and an unknown hand both collect',
      phh('p1 cc, p2 cc', 'winnings = [5, 5]', '????'),
      'A wins with an unknown hand. B wins: Pair of sevens.',
      'winner winner',
    ],
    [
      'a hand whose betting cannot be read keeps its winner',
      STARS_MUCKS_THE_BEST.replace('bets 60', 'bets 6k'),
      'a: folds wins: Pair of queens.',
      'beaten winner folded',
    ],
    [
      'the cards decide if the history has no winnings',
      phh('p1 cbr 9, p2 cc'),
      'A wins: Pair of aces.',
      'winner beaten',
    ],
    [
      'a river bet with no answer has no result',
      phh('p1 cc, p2 cbr 9'),
      'B bets 9. The record shows no more.',
      'running running',
    ],
    [
      'an unknown river has no result',
      phh('p1 cc, p2 cc', '', 'AcAd', '??'),
      'B checks. The record shows no more.',
      'running running',
    ],
  ]) {
    it(`RE-4 ${title}`, async () => {
      const replay = await mountRecord(parseHandHistory(text)[0]);
      await seek(replay, replay.duration);
      expect(textOf(replay, 'message')).to.eql([`River ${message}`]);
      expect(parts(replay, 'hand').map(({ part }) => part[2])).to.eql(states.split(' '));
      expect(textOf(replay, 'hand').join()).to.not.match(/Winner\s*0%/);
      const winners = parts(replay, 'horse').filter(({ part }) => part.contains('winner'));
      expect(winners).to.have.length(states.match(/winner/g)?.length ?? 0);
    });
  }

  it('RE-4 a record with the same cards but other winnings gets its own result', async () => {
    const [first, second] = ['[10, 0]', '[0, 10]'].map(
      (winnings) => parseHandHistory(phh('p1 cc, p2 cc', `winnings = ${winnings}`))[0],
    );
    const replay = await mountRecord(first);
    await Object.assign(replay, { record: second }).updateComplete;
    await seek(replay, replay.duration);
    expect(textOf(replay, 'message')).to.eql(['River B wins: Pair of sevens.']);
  });

  it('RE-7 refuses an action by a player who is not in the record', async () => {
    const [record] = parseHandHistory(STARS);
    const replay = await mountRecord(record);
    const actions = [{ street: 'hole', player: 9, type: 'muck' }];
    const { errors } = await errorsOf(
      () => Object.assign(replay, { record: { ...record, actions } }).updateComplete,
    );
    expect(errors).to.have.length(1);
    expect(errors[0].message).to.include('actions[0]');
  });
});
