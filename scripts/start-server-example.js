import { pathToFileURL } from 'node:url';
import { installServerExample, SERVER_EXAMPLE } from './server-example.js';
import { build, installPackages } from './set-up.js';

installPackages();
build();
installServerExample();
await import(pathToFileURL(`${SERVER_EXAMPLE}/server.js`).href);
