import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { fromRoot } from '../../scripts/root.js';

export const readPeer = (path) => readFileSync(fromRoot('bench/node_modules', path));

export const versionOf = (name) => JSON.parse(readPeer(`${name}/package.json`)).version;

/** Bundles and minifies a module that imports peers, in the same way as the size test bundles ours. */
export function bundlePeers(contents) {
  const stdin = { contents, resolveDir: fromRoot('bench') };
  const options = { stdin, bundle: true, minify: true, format: 'esm', write: false };
  return buildSync(options).outputFiles[0].text;
}
