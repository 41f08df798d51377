import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @typedef {'chromium' | 'firefox' | 'webkit'} Engine */

/**
 * For each engine: the environment variable that names its program, the programs to look for
 * otherwise, and its Debian packages.
 * @type {Record<Engine, { setting: string, programs: string[], packages: string[] }>}
 */
export const ENGINES = {
  chromium: {
    setting: 'CHROMIUM_PATH',
    programs: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    packages: ['chromium'],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    packages: ['firefox-esr'],
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    programs: ['WebKitWebDriver'],
    packages: ['webkit2gtk-driver', 'xvfb'],
  },
};

/**
 * @param {string} program A name on PATH, or a path.
 * @returns {string | undefined}
 */
export function findProgram(program) {
  const folders = /[\\/]/.test(program) ? [''] : (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/**
 * @param {Engine} engine
 * @returns {string | undefined} The program that runs the engine, if this machine has it.
 */
export function findBrowser(engine) {
  const { setting, programs } = ENGINES[engine];
  const chosen = process.env[setting];
  if (chosen && !findProgram(chosen)) throw new Error(`${setting}=${chosen}: no such program.`);
  // WebKitGTK has no headless mode.
  if (engine === 'webkit' && !findProgram('Xvfb')) return undefined;
  return (chosen ? [chosen] : programs).map(findProgram).find(Boolean);
}

/**
 * @param {Engine} engine
 * @returns {string} How to get an engine that is missing.
 */
export function howToGet(engine) {
  const { setting, packages } = ENGINES[engine];
  return `${engine} was not found. Install it (Debian: sudo apt-get install ${packages.join(' ')}) or set ${setting}.`;
}

/**
 * @param {Engine} engine
 * @returns {string}
 */
export function requireBrowser(engine) {
  const program = findBrowser(engine);
  if (!program) throw new Error(howToGet(engine));
  return program;
}

/** @returns {Engine[]} The engines named by BROWSERS, or all three. */
export function chosenEngines() {
  const known = Object.keys(ENGINES);
  const names = process.env.BROWSERS?.toLowerCase().match(/[^\s,]+/g) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`BROWSERS names "${unknown}". Expected any of ${known.join(', ')}.`);
  return /** @type {Engine[]} */ ([...new Set(names)]);
}
