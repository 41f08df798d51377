import { buildRelease, withoutRelease } from '../../test/package/support/release.js';
import { fromRoot, serve } from '../../test/pages/support/index.js';

export { RELEASE } from '../../test/package/support/release.js';

/** Lends the address of the benchmark's pages, with the release's build in place of this one. */
export async function withRelease(use) {
  if (withoutRelease) throw new Error(`Cannot build the release: ${withoutRelease}.`);
  const server = await serve({ '/': fromRoot('bench/pages'), '/dist/': buildRelease() });
  try {
    return await use(server.url);
  } finally {
    await server.close();
  }
}
