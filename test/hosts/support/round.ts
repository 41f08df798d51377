import { expect, nextFrame } from '@open-wc/testing';
import { deep, deepAll, nextTask, record } from '../../support/dom.js';
import { animationsOf, hold, skipUntil } from '../../support/motion.js';
import { FLUSH } from './markup.js';
import { expectCleanConsole } from './page.js';

export const STAGES = ['hole', 'flop', 'turn', 'river'];
export const STAKE = 100;

export const runButtonOf = (game) => deep(deep(game, 'hedge-run-button'), 'button');

/** Runs a stage, and takes hold of its motion. A press would be held for 500 ms of real time. */
async function holdStage(game, stage, during) {
  const ended = game.run();
  await nextTask();
  const held = hold(game);
  expect(held.length, `the length of the ${stage}`).to.be.above(0);
  await during?.({ stage, ...held });
  await skipUntil(game, ended);
}

/**
 * Plays a round with a bet on the winner, and checks the events, the money, the picture and the
 * console. `during` is given each stage while it is held. `playStage` replaces the way it is played.
 */
export async function playRound(game, options = {}) {
  const { deal = FLUSH, during, playStage = holdStage, problems } = options;
  const events = record(game, 'hedge-stage-start', 'hedge-stage-end', 'hedge-round-end');
  const startMinor = game.state.balanceMinor;
  for (const stage of STAGES) {
    await playStage(game, stage, during);
    await nextTask();
    expect(game.state).to.include({ stage, busy: false });
    if (stage === 'hole') expect(game.bet(deal.winner, STAKE), 'the bet').to.equal(true);
  }

  expect(events.map(({ type, detail }) => `${type} ${detail.stage ?? detail.winners}`)).to.eql([
    ...STAGES.flatMap((stage) => [`hedge-stage-start ${stage}`, `hedge-stage-end ${stage}`]),
    `hedge-round-end ${deal.winner}`,
  ]);
  const winMinor = Math.round(STAKE * game.state.bets[0].price);
  expect(game.state).to.include({ winMinor, balanceMinor: startMinor - STAKE + winMinor });
  // On a busy machine an animation can end in real time. Its `finish` event comes with the next frame.
  while (animationsOf(game).some(({ playState }) => playState === 'finished')) await nextFrame();
  expectResultDrawn(game, deal);
  await expectCleanConsole(game.ownerDocument.defaultView, problems);
}

function expectResultDrawn(game, { board, winner }) {
  const indexesOf = (selector, passes) =>
    deepAll(game, selector).flatMap((element, index) => (passes(element) ? [index] : []));
  expect(indexesOf('hedge-hand', (hand) => deep(hand, '.winner'))).to.eql([winner]);
  const verge = deepAll(game, '[part~="grass-card"]').map((card) => card.getAttribute('card'));
  expect(verge.join(' ')).to.equal(board);
  expect(animationsOf(game)).to.have.length(0);
  const line = deep(game, '[part="finish"]').getBoundingClientRect();
  if (!line.width) return;
  const isPast = (horse) => horse.getBoundingClientRect().right > line.right;
  expect(indexesOf('[part~="horse"]', isPast), 'the horses past the line').to.eql([winner]);
}

/** For `playStage`: no seeking, so the stage has to end by itself. */
export const unaided = (game) => game.run();

/** The game speeds at which the animations under a root are playing. */
const ratesOf = (root) => [
  ...new Set(animationsOf(root).map(({ playbackRate }) => Math.round(playbackRate * 100))),
];

/** For `during`: checks that every stage plays at this game speed. */
export const atSpeed = (game, percent) => () => expect(ratesOf(game)).to.eql([percent]);
