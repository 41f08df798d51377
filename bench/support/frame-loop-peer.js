import { mount } from './lab.js';

/**
 * Samples the animations of a seeded game over some presses of Run.
 * @returns A function that makes a page play the same game from a frame loop.
 */
export async function frameLoopPeer(lab, markup, presses) {
  const recording = await lab.withPage(async (page) => {
    await mount(page, markup);
    return page.evaluate(async (count) => {
      const samples = (await import('/frame-loop.js')).record();
      while (count--) await document.querySelector('hedge-game').run();
      return samples;
    }, presses);
  });
  return (page) =>
    page.evaluate(async (samples) => (await import('/frame-loop.js')).replay(samples), recording);
}
