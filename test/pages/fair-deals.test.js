// Runs every snippet of docs/fair-deals.md, as it is written there.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/root.js';
import { scratchFolder, sh } from '../harness/scratch.js';
import { leaving } from '../harness/server-example-client.js';

const guide = readFileSync(fromRoot('docs/fair-deals.md'), 'utf8');
const snippets = [...guide.matchAll(/^```\w+\n(.*?\n)```$/gms)].map(([, code]) => code);
const [turnOn, script, command, vector, verify, ...others] = snippets;

/** Runs a snippet as a module, between code that defines its inputs and exports its results. */
function importSnippet(code, before, after) {
  const resolved = code.replace('hedge-elements/game', import.meta.resolve('hedge-elements/game'));
  return import(`data:text/javascript,${encodeURIComponent(before + resolved + after)}`);
}

describe('the guide to deals that can be checked', () => {
  // The folder is outside the checkout, so the script cannot use the package.
  const folder = scratchFolder();
  writeFileSync(join(folder, 'deal.mjs'), script);

  it('has no snippet that is not run here', () => assert.deepEqual(others, []));

  it('FA-3 its script prints its test vector', () => assert.equal(sh(folder, command), vector));

  it('FA-4 verifyDeal accepts its example', async () => {
    assert.equal((await importSnippet(verify, '', 'export { isFair };')).isFair, true);
  });

  it("FA-3 its script agrees with its dealer's rounds, for any number of hands", async () => {
    process.env.DEALER_SECRET = 'a secret that only these tests use';
    const { dealer } = await importSnippet(
      turnOn,
      'const storedTable = null;',
      'export { dealer };',
    );
    let table = await dealer.load();
    for (let handCount = 2; handCount <= 6; handCount++) {
      const { nextCommitment } = table.proof;
      do table = await dealer.advance({ ...leaving(table, 0, handCount), clientSeed: 'mine' });
      while (table.stage !== 'river');
      assert.deepEqual(
        sh(folder, `node deal.mjs ${table.proof.serverSeed} mine ${handCount}`).split('\n'),
        [
          `commitment ${nextCommitment}`,
          ...table.hands.map(({ cards }, index) => `hand ${index + 1} ${cards.join(' ')}`),
          `board ${table.board.join(' ')}`,
          '',
        ],
      );
    }
  });
});
