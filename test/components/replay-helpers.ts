import '../../src/entry-points/replay.js';
import { deepAll, deepText, mountIn, nextTask } from '../support/dom.js';
import { sequencesOf } from '../support/motion.js';

export const HEADS_UP = 'hands="AcAd KhKs" board="Kd 7c 2h 9s As" names="Seat 1, Seat 4"';

export async function mountReplay(
  attributes = '',
  { content = '', provider = '', width = 680 } = {},
) {
  const markup = `<hedge-replay ${attributes}>${content}</hedge-replay>`;
  const { provider: context, element: replay } = await mountIn(markup, provider, width);
  return { replay, provider: context };
}

/** Builds a hand record. Write each player as `name cards fold`, with `-` for a missing value. */
export const recordOf = (board, ...players) => ({
  id: '1',
  board: board.split(' ').filter(Boolean),
  players: players.map((player) => {
    const [name, cards, folded = null] = player.split(' ');
    return { name, cards: cards === '-' ? null : cards.match(/../g), folded };
  }),
});

export async function mountRecord(record, options) {
  const { replay } = await mountReplay('', options);
  replay.record = record;
  await replay.updateComplete;
  return replay;
}

export const parts = (replay, name) => [...replay.shadowRoot.querySelectorAll(`[part~='${name}']`)];
export const textOf = (replay, name) => parts(replay, name).map(deepText);
export const cardsIn = (root) => deepAll(root, 'hedge-card').flatMap(({ card }) => card ?? []);

export async function press(replay, button) {
  parts(replay, button)[0].click();
  await replay.updateComplete;
}

export async function seek(replay, time) {
  replay.currentTime = time;
  await replay.updateComplete;
}

/** Advances playback by seeking, until it reaches `time` in seconds or the replay stops. */
export async function playTo(replay, time = Infinity) {
  replay.play();
  for (await nextTask(); !replay.paused; await nextTask()) {
    const [sequence] = sequencesOf(replay);
    sequence.pause();
    // Seeking to the end of the sequence reveals the replay time at which the sequence began.
    sequence.seek(sequence.length);
    const left = time * 1000 - (replay.currentTime * 1000 - sequence.length);
    sequence.seek(0);
    sequence.advance(Math.min(left, sequence.length));
    if (left < sequence.length) return;
  }
}

/** Resolves when `isDone` returns true. It checks once on each frame. */
export async function until(isDone) {
  while (!isDone()) await new Promise(requestAnimationFrame);
}
