import { openPage } from '../../support/index.js';

/** Waits for the game's frame to have its table. Unless `motion` is given, stages end at once. */
export async function gameIn(page, motion = 'none') {
  const frame = await page.waitForFrame(
    (candidate) => candidate.parentFrame() && candidate.url().startsWith('http'),
  );
  await frame.waitForFunction(() => document.querySelector('hedge-game')?.dealer?.load);
  await frame.$eval('hedge-game', (game) => game.refresh());
  await frame.$eval('hedge-provider', (provider, value) => (provider.motion = value), motion);
  return frame;
}

/** Opens the lobby, signed in as `player`, or as a newcomer if there is none. */
export async function openLobby(
  browser,
  { lobbyOrigin },
  player,
  viewport = { width: 1280, height: 720 },
) {
  const { page, problems } = await openPage(browser, `${lobbyOrigin}/icon.svg`, viewport);
  await page.evaluate((token) => {
    localStorage.clear();
    if (token) localStorage.setItem('paddock:token', token);
  }, player?.lobbyToken);
  await page.goto(lobbyOrigin);
  return { page, problems };
}

/** Waits until an element's text is, or matches, what is expected. */
export const untilText = (where, selector, expected) =>
  where
    .waitForFunction(
      (target, text, isPattern) => {
        const { textContent } = document.querySelector(target) ?? {};
        return isPattern ? new RegExp(text).test(textContent) : textContent === text;
      },
      { polling: 50 },
      selector,
      expected.source ?? expected,
      expected instanceof RegExp,
    )
    .catch(async (cause) => {
      const found = await where.$eval(selector, (element) => element.textContent);
      throw new Error(`${selector} says "${found}": expected ${expected}.`, { cause });
    });
