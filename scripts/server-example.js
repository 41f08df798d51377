// This file runs before any package is installed, so it must not import one.
import { fromRoot } from './root.js';
import { fail, run } from './set-up.js';

export const SERVER_EXAMPLE = fromRoot('examples/server-dealer');

/** Installs the example's own dependencies, if any is missing. */
export function installServerExample() {
  const cwd = SERVER_EXAMPLE;
  if (run('npm ls --include=dev', { cwd, stdio: 'ignore' })) return;
  const install =
    'npm install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund';
  if (!run(install, { cwd })) fail("The server example's dependencies did not install.");
}
