// Runs before anything is installed, so it imports Node's own modules alone.
import { fromRoot } from './root.js';
import { fail, run } from './set-up.js';

export const SERVER_EXAMPLE = fromRoot('examples/server-dealer');

/** Installs the example's own dependencies, unless they are all there. */
export function installServerExample() {
  const cwd = SERVER_EXAMPLE;
  if (run('npm ls --include=dev', { cwd, stdio: 'ignore' })) return;
  const install =
    'npm install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund';
  if (!run(install, { cwd })) fail("The server example's dependencies did not install.");
}
