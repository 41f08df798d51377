import { DEMO_FOLDERS } from './demo-folders.js';
import { build, fail, installPackages } from './set-up.js';

const DEFAULT_PORT = 8000;

const { PORT } = process.env;
if (PORT && !(/^\s*\d+\s*$/.test(PORT) && Number(PORT) < 2 ** 16)) {
  fail(`PORT is "${PORT}". Expected a whole number from 0 to 65535.`);
}

installPackages();
build();

// These need packages that may only just have been installed.
const { freePort } = await import('./free-port.js');
const { serve } = await import('./static-server.js');

const port = PORT ? Number(PORT) : await freePort(DEFAULT_PORT);
const { url } = await serve(DEMO_FOLDERS, port).catch((error) =>
  fail(`Cannot serve on port ${port}: ${error.code}.`),
);
console.log(`\nThe demo is at ${url}`);
console.log(`An article with a replay is at ${url}examples/article/`);
console.log('Press Ctrl+C to stop.');
