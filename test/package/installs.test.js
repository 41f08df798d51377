import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { copyOf, install, pack, scratchFolder, sh } from '../harness/scratch.js';
import { launchChromium, openPage, playRound, serve } from '../pages/support/index.js';

const PAGE = `<!doctype html>
  <html lang="de"><script type="module" src="site.js"></script>
  <hedge-provider motion="none"><hedge-game></hedge-game></hedge-provider>`;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

function gitUrl() {
  const repository = copyOf('.');
  sh(repository, 'git init --quiet && git add --all');
  sh(
    repository,
    'git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false commit --quiet --no-verify --message Test',
  );
  return `git+${pathToFileURL(repository)}`;
}

for (const [name, source] of Object.entries({ 'npm pack': pack, 'a git URL': gitUrl })) {
  it(`GU-1 installed from ${name} and bundled, it plays a round in German`, async (t) => {
    const project = scratchFolder();
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    writeFileSync(join(project, 'index.html'), PAGE);
    install(project, source());
    const contents = `import 'hedge-elements/lang/de.js'; import 'hedge-elements';`;
    const outfile = join(project, 'site.js');
    buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format: 'esm', outfile });

    const site = await serve(project);
    t.after(site.close);
    const { page, problems } = await openPage(browser, site.url);
    await playRound(page);

    const run = await page.$('hedge-game >>> hedge-run-button >>> button');
    assert.match(await run.evaluate((button) => button.innerText), /Neue Runde/i);
    assert.deepEqual(problems, []);
  });
}
