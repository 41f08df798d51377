import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/root.js';
import { scratchFolder } from '../harness/scratch.js';

const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** Asks for browsers on a machine whose PATH holds these programs and a mock of apt-get. */
function chooseBrowsers(programs, env = {}, userId = 1000) {
  const bin = scratchFolder();
  for (const name of programs) writeFileSync(join(bin, name), '');
  const aptGet = `#!/bin/sh\necho "apt-get $*"\n[ "$1" = install ] && : > "${bin}/firefox-esr"`;
  writeFileSync(join(bin, 'apt-get'), aptGet, { mode: 0o755 });
  const script = `process.getuid = () => ${userId};
    const { installBrowsers } = await import('./scripts/set-up.js');
    console.log('Testing in', installBrowsers().join());`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', script],
    {
      cwd: fromRoot(),
      env: { PATH: bin, ...env },
      encoding: 'utf8',
    },
  );
  return { status, output: stdout + stderr };
}

// On other systems, browsers are also found outside PATH.
describe('`npm test` and missing browsers', { skip: process.platform !== 'linux' }, () => {
  it('runs those it finds, and says how to get the rest', () => {
    const { status, output } = chooseBrowsers(['chromium', 'WebKitWebDriver']);
    assert.equal(status, 0);
    assert.match(output, /^Testing in chromium$/m);
    assert.match(output, /firefox was not found.*firefox-esr.*FIREFOX_PATH/);
    assert.match(output, /webkit was not found.*xvfb/);
  });

  it('finds one by its setting', () => {
    assert.match(
      chooseBrowsers([], { FIREFOX_PATH: process.execPath }).output,
      /^Testing in firefox$/m,
    );
  });

  it('installs the missing ones as root on Debian', { skip: !isDebian }, () => {
    const { output } = chooseBrowsers(['chromium', 'WebKitWebDriver', 'Xvfb'], {}, 0);
    assert.match(output, /^apt-get update\napt-get install (--\S+ )+firefox-esr fonts-/);
    assert.match(output, /^Testing in chromium,firefox,webkit$/m);
  });

  const FAILURES = [
    ['with none', [], {}, /no browser to test in/],
    [
      'under CI with any missing',
      ['chromium', 'firefox'],
      { CI: 'true' },
      /no browser may be missing/,
    ],
    ['on an unknown engine', ['chromium'], { BROWSERS: 'edge' }, /BROWSERS names "edge"/],
    ['on a setting that names nothing', [], { CHROMIUM_PATH: '/nowhere' }, /no such program/],
  ];
  for (const [name, programs, env, message] of FAILURES) {
    it(`fails ${name}`, () => {
      const { status, output } = chooseBrowsers(programs, env);
      assert.equal(status, 1);
      assert.match(output, message);
    });
  }
});
