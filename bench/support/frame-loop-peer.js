import { mount } from '../../test/harness/lab.js';

/**
 * Records the animations of a seeded game through the given number of presses of Run.
 * @returns A function that makes a page play the same game from a frame loop.
 */
export async function frameLoopPeer(lab, markup, presses) {
  const recording = await lab.withPage(async (page) => {
    await mount(page, markup);
    return page.evaluate(async (count) => {
      const samples = (await import('/bench/frame-loop.js')).record();
      while (count--) await document.querySelector('hedge-game').run();
      return samples;
    }, presses);
  });
  return (page) =>
    page.evaluate(
      async (samples) => (await import('/bench/frame-loop.js')).replay(samples),
      recording,
    );
}
