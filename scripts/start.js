import { DEMO_FOLDERS } from './demo-folders.js';
import { build, fail, installPackages } from './set-up.js';
import { serve } from './static-server.js';

const DEFAULT_PORT = 8000;

const { PORT } = process.env;
if (PORT && !(/^\s*\d+\s*$/.test(PORT) && Number(PORT) < 2 ** 16)) {
  fail(`PORT is "${PORT}". Expected a whole number from 0 to 65535.`);
}

installPackages();
build();

const { url } = await serve(DEMO_FOLDERS, Number(PORT || DEFAULT_PORT)).catch((error) =>
  PORT ? fail(`Cannot serve on port ${PORT}: ${error.code}.`) : serve(DEMO_FOLDERS),
);
console.log(`\nThe demo is at ${url} (Ctrl+C stops it)`);
