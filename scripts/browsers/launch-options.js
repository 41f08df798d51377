import { requireBrowser } from './find.js';

/** @returns {import('puppeteer-core').LaunchOptions} Headless, with a mouse, and limited to loopback. */
export function chromiumOptions() {
  return {
    executablePath: requireBrowser('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Without a display Chromium reports no pointer, and hover styles would go untested.
      '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  };
}

const FINE_POINTER_THAT_HOVERS = 6;

/** Without the first variable, a release build of Firefox ignores `services.settings.server`. */
export const FIREFOX_ENV = { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' };

export const FIREFOX_PREFERENCES = {
  'ui.prefersReducedMotion': 0,
  'ui.primaryPointerCapabilities': FINE_POINTER_THAT_HOVERS,
  'ui.allPointerCapabilities': FINE_POINTER_THAT_HOVERS,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** @returns {import('puppeteer-core').LaunchOptions} The same for Firefox. */
export function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: requireBrowser('firefox'),
    env: { ...process.env, ...FIREFOX_ENV },
    extraPrefsFirefox: { ...FIREFOX_PREFERENCES },
  };
}
