import { mount } from '../../test/harness/lab.js';
import { trace } from '../../test/harness/trace.js';
import { frameLoopPeer } from '../support/frame-loop-peer.js';
import { table } from '../support/report.js';

const BLOCK_MS = 500;
/** Frames that were on their way to the screen when the block began do not count. */
const DRAIN_MS = 100;

/** Each game holds only one view, so any change in the picture comes from that view. */
const SCENES = [
  { name: 'The deal', view: 'hedge-table', presses: 1 },
  { name: 'The race, at the flop', view: 'hedge-fence-track', presses: 2 },
];

/** Runs in the page. Blocks the main thread one second after the last press of Run. */
async function playAndBlock(presses, blockMs) {
  const game = document.querySelector('hedge-game');
  while (--presses) await game.run();
  setTimeout(() => {
    const { startTime } = performance.mark('block');
    while (performance.now() < startTime + blockMs);
    performance.mark('end');
  }, 1000);
  await game.run();
}

async function countPictures(page, markup, presses) {
  await mount(page, markup);
  const { all, timeOf } = await trace(page, () => page.evaluate(playAndBlock, presses, BLOCK_MS), [
    'disabled-by-default-devtools.screenshot',
  ]);
  const [from, to] = [timeOf('block') + DRAIN_MS * 1000, timeOf('end')];
  const pictures = all.filter(({ name, ts }) => name === 'Screenshot' && ts > from && ts < to);
  return new Set(pictures.map(({ args }) => args.snapshot)).size;
}

export async function measure({ lab }) {
  const rows = [];
  for (const { name, view, presses } of SCENES) {
    const markup = `<hedge-game seed="bench" hand-count="4"><${view}></${view}></hedge-game>`;
    const useFrameLoop = await frameLoopPeer(lab, markup, presses);
    const ours = await lab.withPage((page) => countPictures(page, markup, presses));
    const loop = await lab.withPage(async (page) => {
      await useFrameLoop(page);
      return countPictures(page, markup, presses);
    });
    rows.push([name, ours, loop]);
  }
  const pictures = `Different pictures in the last ${BLOCK_MS - DRAIN_MS} ms`;
  return table(['Scene', pictures, 'With a frame loop'], ...rows);
}
