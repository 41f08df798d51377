// Saves the current public API as the baseline, and prints what changed.
import { readFileSync, writeFileSync } from 'node:fs';
import { BASELINE, compareSurfaces, readSurface } from './manifest/surface.js';
import { fromRoot } from './root.js';

const surface = readSurface();
const { broken, added } = compareSurfaces(
  JSON.parse(readFileSync(fromRoot(BASELINE), 'utf8')),
  surface,
);
for (const name of added) console.log(`New: ${name}`);
for (const change of broken) console.log(`BREAKING: ${change}`);
writeFileSync(fromRoot(BASELINE), `${JSON.stringify(surface, null, 2)}\n`);
