import { deflateSync, inflateSync } from 'node:zlib';
import { expect } from 'chai';
import { decodeHand, encodeHand } from '../../src/history/hand-link.js';
import { parseHandHistory } from '../../src/history/parse-hand-history.js';
import { fixture, fixtureFiles } from './history-files.js';
import { STARS_RECORD } from './samples.js';

const pack = (text: string) => deflateSync(text).toString('base64url');
const unpack = (text: string) => inflateSync(Buffer.from(text, 'base64url')).toString();
const codeOf = (promise: Promise<unknown>) =>
  promise.then(
    () => 'accepted',
    ({ code }) => code,
  );

describe('a hand in a link', () => {
  it('RE-11 comes back as it was, in every format', async () => {
    const records = fixtureFiles()
      .filter(([name]) => !name.includes('omaha'))
      .flatMap(([, text]) => parseHandHistory(text));
    expect(records).to.have.length.above(10);
    for (const record of records) {
      const text = await encodeHand(record);
      expect(text).to.match(/^[\w-]{1,1000}$/);
      expect(await decodeHand(text)).to.eql(record);
    }
  });

  it('RE-11 is zlib and base64url, so that a server can make one', async () => {
    const record = { ...STARS_RECORD, id: 'Zoë ♠' };
    expect(await decodeHand(pack(JSON.stringify(record)))).to.eql(record);
  });

  it('RE-11 with anonymous holds no name, hand number or added field', async () => {
    const history = fixture('pokerstars/tournament.txt').replace('bets 200', 'bets 2k');
    const [record] = parseHandHistory(history);
    expect(record.warning).to.include('Ash');
    const json = unpack(await encodeHand({ ...record, owner: 'Ash' }, { anonymous: true }));
    expect(json).to.not.match(/Ash|Birch|Cedar|3003/);
    expect(JSON.parse(json)).to.include({ hero: 0 }).and.have.property('warning');
  });

  it('RE-11 is refused wherever it is cut, or if a letter is changed', async () => {
    const text = await encodeHand(STARS_RECORD);
    const changed = `${text.slice(0, 99)}${text[99] === 'A' ? 'B' : 'A'}${text.slice(100)}`;
    const cuts = [0, 1, 2, 50, -6, -3, -2, -1].map((end) => text.slice(0, end));
    for (const damaged of [...cuts, changed, pack('[1]'), pack('{')]) {
      expect(await codeOf(decodeHand(damaged)), damaged).to.equal('bad-record');
    }
  });

  it('RE-11 survives a wrapped line and the punctuation after it', async () => {
    const text = await encodeHand(STARS_RECORD);
    expect(await decodeHand(`${text.slice(0, 70)}\r\n ${text.slice(70)}).`)).to.eql(STARS_RECORD);
  });

  it('RE-11 is refused if it is too long, or would unpack beyond the limit', async () => {
    const padded = pack(JSON.stringify(STARS_RECORD) + ' '.repeat(300_000));
    expect(padded).to.have.length.below(2000);
    expect(await codeOf(decodeHand(padded))).to.equal('too-large');
    expect(await codeOf(decodeHand('A'.repeat(20_000)))).to.equal('too-large');
    const id = 'x'.repeat(300_000);
    expect(await codeOf(encodeHand({ ...STARS_RECORD, id }))).to.equal('too-large');
    expect(await codeOf(encodeHand({ id: '1', error: 'Omaha.' }))).to.equal('bad-record');
  });
});
