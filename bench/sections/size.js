import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from '../../test/package/support/bundle.js';
import { fromRoot, playRound } from '../../test/pages/support/index.js';
import { bundlePeers, readPeer, versionOf } from '../support/peers.js';
import { figure, kB, table, verdict } from '../support/report.js';

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

function row(name, code, peerName, peerCode, limit, aim) {
  const [bytes, peerBytes] = [gzipped(code), gzipped(peerCode)];
  return [
    name,
    kB(bytes),
    `${peerName}: ${kB(peerBytes)}`,
    `${figure((100 * bytes) / peerBytes)}%`,
    ...[limit, aim].map((most) => verdict(`${most} kB`, bytes <= most * 1000)),
  ];
}

async function countRequests(page) {
  await playRound(page);
  return page.evaluate(() => performance.getEntriesByType('resource').length);
}

export async function measure(lab) {
  const requests = await lab.withPage(countRequests, { url: `${lab.url}game.html` });
  return table(
    ['Measure', 'Ours', 'Peer', 'Of the peer', 'Must reach', 'Aim'],
    row(
      'Whole game, art included',
      readFileSync(fromRoot('dist/hedge-elements.js')),
      `Phaser ${versionOf('phaser')} alone`,
      readPeer('phaser/dist/phaser.min.js'),
      70,
      60,
    ),
    row(
      'Slider and toggle, Lit included',
      bundle('speed-slider.js', 'fast-play-toggle.js'),
      `Material Web ${versionOf('@material/web')} slider and switch`,
      bundlePeers(
        `import '@material/web/slider/slider.js'; import '@material/web/switch/switch.js'`,
      ),
      15,
      12,
    ),
    ['Requests from load through a round', requests, '', '', verdict('1', requests === 1), ''],
  );
}
