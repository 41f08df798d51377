import '../../src/components/fence-track/define.js';
import '../../src/components/provider/define.js';
import { mountIn, nextTask, record } from '../support/dom.js';
import { hold } from '../support/motion.js';

/** All three stay alive until the river, which the first wins. */
export const HANDS = 'AcKd QsJs 8h7c';
export const SIX_HANDS = `${HANDS} 5d5c Td9h 2s4s`;
export const BOARDS = {
  hole: '',
  flop: 'Ah 6s 9s',
  turn: 'Ah 6s 9s 3d',
  river: 'Ah 6s 9s 3d 2c',
};
const BEFORE = { flop: 'hole', turn: 'flop', river: 'turn' };

export const parts = (track, ...names) => [
  ...track.shadowRoot.querySelectorAll(names.map((name) => `[part~="${name}"]`).join('')),
];

/** An element's edges in scene units, measured from the top left of `frame`, which is 680 wide. */
function boxWithin(frame, element) {
  const origin = frame.getBoundingClientRect();
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const units = (pixels) => (pixels * 680) / origin.width;
  return {
    left: units(left - origin.left),
    right: units(right - origin.left),
    top: units(top - origin.top),
    bottom: units(bottom - origin.top),
  };
}

/** Where an element is on screen now, in scene units. */
export const screenBox = (track, element) => boxWithin(track, element);

/** Where an element would be on screen in the camera's wide shot, in scene units. */
export const box = (track, element) => boxWithin(element.closest('.camera') ?? track, element);

/** The whole course as the camera shows it. In the wide shot it runs from 0 to 680. */
export const cameraBox = (track) => screenBox(track, track.shadowRoot.querySelector('.camera'));
export const zoomOf = (track) => (cameraBox(track).right - cameraBox(track).left) / 680;
export const captionOf = (track) =>
  parts(track, 'caption')[0].lastElementChild.textContent.replace(/[\u2068\u2069]/g, '');
export const orderOf = (track) =>
  [...parts(track, 'caption')[0].querySelectorAll('b')]
    .map(({ textContent }) => textContent)
    .join('');

export const boxes = (track, ...names) => parts(track, ...names).map((part) => box(track, part));
export const noses = (track) => boxes(track, 'horse').map(({ right }) => right);
export const postAt = (track, stage) => boxes(track, 'post', stage)[0].left;
export const cardsEndAt = (track, stage) => boxes(track, 'grass-card', stage).at(-1).right;
export const signedFence = (track) => boxes(track, 'fence').at(-1);
/** How far across the turf each horse runs, from 0 at the far side to 1 at the near side. */
function sharesAcross(track) {
  const turf = box(track, track.shadowRoot.querySelector('.dirt'));
  return parts(track, 'horse').map(
    (horse) => (box(track, horse.parentElement).bottom - turf.top) / (turf.bottom - turf.top),
  );
}
const SLANT = 84;
/** Where the front of a fence, and the finish line, cross each horse's path. */
export const fenceCrossings = (track, fence = signedFence(track)) =>
  sharesAcross(track).map((share) => fence.left - SLANT * (1 - share));
export const lineCrossings = (track) =>
  sharesAcross(track).map((share) => boxes(track, 'finish')[0].left + SLANT * share);
/** The distance from the front of a fence to its back. */
export const HEDGE = 36;
export const outHorses = (track) =>
  parts(track, 'horse').map((horse) => horse.part.contains('out'));
export const isShown = (element) => getComputedStyle(element).visibility === 'visible';
export const summaryOf = (track) =>
  track.shadowRoot.querySelector('[role=img]').getAttribute('aria-label');

export const times = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

/** A track at rest. `events` lists what it fires from then on. */
export async function mountTrack(board, options = {}) {
  const { hands = HANDS, attributes = '', context = '', width = 680 } = options;
  const { provider, element: track } = await mountIn(
    `<hedge-fence-track hands="${hands}" board="${board}" ${attributes}></hedge-fence-track>`,
    context.includes('motion') ? context : `${context} motion="full"`,
    width,
  );
  provider.style.display = 'block';
  const fired = record(track, 'hedge-fence-cleared', 'hedge-settled');
  const events = () => fired.map(({ type, detail }) => detail?.stage ?? type);
  return { provider, track, events };
}

/** Makes a change, and holds its sequence at the first frame. */
export async function change(track, properties) {
  Object.assign(track, properties);
  await track.updateComplete;
  const held = hold(track);
  await nextTask();
  return held;
}

/** A stage held at its first frame. */
export async function startStage(stage, options = {}) {
  const boards = options.boards ?? BOARDS;
  const mounted = await mountTrack(boards[BEFORE[stage]], options);
  const before = noses(mounted.track);
  const held = await change(mounted.track, { board: boards[stage], ...options.then });
  return { ...mounted, ...held, before };
}

/** Plays on until nothing is left, whatever is added on the way. */
export async function playOut(track) {
  for (let held = hold(track); held.animations.length; held = hold(track)) {
    await held.reach(held.length);
  }
}

/** Steps through a held stage until the fence is reported cleared, and gives that time. */
export async function reachFence({ reach, events, length }, step = 10) {
  for (const time of times(0, length, step)) {
    await reach(time);
    if (events().length) return time;
  }
  throw new Error('The fence was never cleared.');
}

/** The CSS properties that some animations change. */
export const animated = (animations) => {
  const keys = animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
  return [...new Set(keys)].filter((key) => !/offset|easing|composite/i.test(key));
};
