import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../free-port.js';
import { fromRoot } from '../root.js';
import { installDebianPackages, run } from '../set-up.js';
import { findProgram } from './find.js';
import { FIREFOX_ENV, FIREFOX_PREFERENCES } from './launch-options.js';
import { openSession } from './webdriver.js';

const FOLDER = fromRoot('node_modules/.cache/firefox-115');
const BROWSER = process.env.OLD_FIREFOX_PATH ?? join(FOLDER, 'bin/FirefoxApp/firefox');

const findDriver = () => findProgram(join(FOLDER, 'bin/geckodriver')) ?? findProgram('geckodriver');

export const HOW_TO_GET_OLD_FIREFOX =
  'Firefox 115 was not found. Install micromamba, or set OLD_FIREFOX_PATH and put geckodriver on PATH.';

/** @returns {boolean} Whether Firefox 115 and its driver are available. Tries conda-forge if not. */
export function installOldFirefox() {
  if (!existsSync(BROWSER) && findProgram('micromamba')) {
    installDebianPackages(['libdbus-glib-1-2']);
    run(
      `micromamba create --quiet --yes --prefix "${FOLDER}" --channel conda-forge firefox=115 geckodriver`,
    );
  }
  return existsSync(BROWSER) && Boolean(findDriver());
}

/** Starts Firefox 115 through WebDriver, because Puppeteer cannot drive a version this old. */
export async function openOldFirefox() {
  const port = await freePort();
  const address = ['--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'];
  const env = { ...process.env, ...FIREFOX_ENV };
  const driver = spawn(String(findDriver()), address, { env, stdio: 'ignore' });
  const options = { binary: BROWSER, args: ['-headless'], prefs: FIREFOX_PREFERENCES };
  const stop = () => driver.kill();
  return openSession(port, { alwaysMatch: { 'moz:firefoxOptions': options } }, stop).catch(
    (error) => {
      stop();
      throw error;
    },
  );
}
