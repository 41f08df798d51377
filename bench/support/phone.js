const PHONE = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/**
 * Calls `use` with a phone-sized page that shows one game, ready for its first deal.
 * @param {string} url The server of the build to measure.
 */
export const withPhoneGame = (lab, url, use) =>
  lab.withPage(
    async (page) => {
      await page.$eval('hedge-game', (game) => game.updateComplete);
      return use(page);
    },
    { url: `${url}bench/phone.html`, viewport: PHONE },
  );
