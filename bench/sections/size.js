import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { fromRoot } from '../../scripts/root.js';
import { bundle } from '../../test/harness/bundle.js';
import { playRound } from '../../test/harness/play.js';
import { bundlePeers, readPeer, versionOf } from '../support/peers.js';
import { kB, table, times } from '../support/report.js';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const gameOf = (checkout) => readFileSync(join(checkout, 'dist/hedge-elements.js'));

function row(name, code, otherName, otherCode) {
  const [bytes, otherBytes] = [gzipped(code), gzipped(otherCode)];
  const brotli = kB(brotliCompressSync(code).length);
  return [name, kB(bytes), brotli, otherName, kB(otherBytes), times(bytes / otherBytes)];
}

async function countRequests(page) {
  await playRound(page);
  return page.evaluate(() => performance.getEntriesByType('resource').length);
}

export async function measure({ lab, release }) {
  const requests = await lab.withPage(countRequests, { url: `${lab.url}bench/game.html` });
  const game = gameOf(fromRoot());
  const sizes = table(
    ['Script', 'Gzip', 'Brotli', 'Compared with', 'Its gzip', 'Ratio'],
    row('The game', game, release.commit, gameOf(release.folder)),
    row('The game', game, `Phaser ${versionOf('phaser')}`, readPeer('phaser/dist/phaser.min.js')),
    row(
      'Slider and toggle',
      bundle('speed-slider.js', 'fast-play-toggle.js'),
      `Material Web ${versionOf('@material/web')} slider and switch`,
      bundlePeers(
        `import '@material/web/slider/slider.js'; import '@material/web/switch/switch.js'`,
      ),
    ),
  );
  return `${sizes}\n\nRequests from loading to the end of a round: ${requests}.`;
}
