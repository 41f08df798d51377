import { createHash } from 'node:crypto';
import { expect } from '@open-wc/testing';
import { localDealer, verifyDeal } from '../../src/entry-points/game.js';
import { checkTable } from '../../src/game/check-table.js';
import { expectError, expectRefusal } from '../poker/support.js';
import { cardsOf, leaving, playTo, rejectionOf } from './support.js';

const secret = 'a secret that only these tests use, 1';
const newSecret = 'a secret that only these tests use, 2';
const STAGES = ['hole', 'flop', 'turn', 'river'];

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const verifies = ({ proof, hands, board }) =>
  verifyDeal({ ...proof, hands: hands.map((hand) => hand.cards), board });

/** Plays one stage as a server does: with a new dealer, and from a table that was stored as JSON. */
const step = (table, options = {}, clientSeed: unknown = 'mine') =>
  localDealer({ secret, ...options, resume: JSON.parse(JSON.stringify(table)) }).advance({
    ...leaving(table),
    clientSeed,
  } as any);

describe('a dealer with a secret', () => {
  it('FA-2 commits before the deal, and reveals the seed only at the river', async () => {
    let table = await localDealer({ secret }).load();
    expect(table.proof).to.have.keys('nextCommitment', 'nextNonce');
    for (const clientSeed of ['one', 'two']) {
      const earlier = [table];
      const commitment = table.proof.nextCommitment;
      for (const stage of STAGES) {
        table = await step(table, {}, stage === 'hole' ? clientSeed : 'too late');
        expect(table.proof).to.include({ commitment, clientSeed });
        if (stage !== 'river') earlier.push(table);
      }
      expect(sha256(table.proof.serverSeed)).to.equal(commitment);
      expect(verifies(table)).to.equal(true);
      expect(JSON.stringify(earlier)).not.to.include(table.proof.serverSeed);
      expect(JSON.stringify([earlier, table])).not.to.include(secret);
    }
  });

  it('FA-1 a dealer that is made again at each stage answers as one that kept running', async () => {
    const running = localDealer({ secret });
    let table = await running.load();
    for (let count = 0; count < 9; count++) {
      expect(await localDealer({ secret, resume: table }).load()).to.eql(table);
      const next = await running.advance({ ...leaving(table), clientSeed: 'mine' });
      expect((table = await step(table))).to.eql(next);
    }
  });

  it('FA-1 no two rounds or tables share a seed, even with the same ids and client seeds', async () => {
    const seeds = new Set();
    for (let seat = 0; seat < 5; seat++) {
      const dealer = localDealer({ secret });
      for (let round = 0; round < 4; round++) {
        const river = await playTo(dealer, 'river', 2 + seat);
        expect(river.proof.clientSeed).to.equal('');
        expect(verifies(river)).to.equal(true);
        seeds.add(river.proof.serverSeed);
      }
    }
    expect(seeds.size).to.equal(20);
  });

  it("FA-2 the client's seed decides the cards, and a repeated request cannot change it", async () => {
    const dealer = localDealer({ secret });
    const idle = await dealer.load();
    const hole = await dealer.advance({ ...leaving(idle), clientSeed: 'mine' });
    expect(await dealer.advance({ ...leaving(idle), clientSeed: 'other' })).to.eql(hole);
    expect(cardsOf(await step(idle, {}, 'other'))).not.to.equal(cardsOf(hole));
  });

  it('FA-2 refuses a client seed that a server could not store', async () => {
    const idle = await localDealer({ secret }).load();
    for (const seed of [7, {}, 'a\0', '\ud800', 'x'.repeat(257)]) {
      expectError(await rejectionOf(step(idle, {}, seed)), 'bad-value', 'clientSeed');
    }
    expect((await step(idle, {}, ' Épsom 🏇 ')).proof.clientSeed).to.equal(' Épsom 🏇 ');
  });

  it('FA-1 refuses a weak secret without quoting it, and options that choose the cards', () => {
    for (const weak of ['', 'hunter2', `hunter2${' '.repeat(40)}`, 1e40]) {
      expect(() => localDealer({ secret: weak as any })).to.throw(/^(?!.*hunter2).*32 characters/);
    }
    expectRefusal(() => localDealer({ secret, fallbackSecrets: ['x'] }), 'bad-value', '[0]');
    expectRefusal(() => localDealer({ secret, fallbackSecrets: secret as any }), 'bad-value');
    expectRefusal(() => localDealer({ fallbackSecrets: [secret] }), 'bad-value', 'secret');
    const others = { seed: 0, random: () => 1, fixedHands: 'AcAd KhQh', fixedBoard: '2c 3c 4c' };
    for (const [name, value] of Object.entries(others)) {
      expectRefusal(() => localDealer({ secret, [name]: value }), 'bad-value', 'secret', name);
    }
  });

  for (const stage of ['idle', ...STAGES]) {
    it(`FA-1 a secret that changes at ${stage} breaks no round, with the old one as a fallback`, async () => {
      const dealer = localDealer({ secret });
      let table = stage === 'idle' ? await dealer.load() : await playTo(dealer, stage);
      const failure = await rejectionOf(step(table, { secret: newSecret }));
      expectError(failure, 'dealer-failed', 'fallbackSecrets');

      const { nextCommitment } = table.proof;
      const both = { secret: `${newSecret}\n`, fallbackSecrets: [secret] };
      while (table.proof.commitment !== nextCommitment || table.stage !== 'river') {
        table = await step(table, both);
        if (table.stage === 'river') expect(verifies(table)).to.equal(true);
      }
      for (let count = 0; count < 4; count++) table = await step(table, { secret: newSecret });
      expect(verifies(table)).to.equal(true);
    });
  }

  it('FA-1 a table from before the secret promises nothing until an advance is stored', async () => {
    const flop = await playTo(localDealer(), 'flop');
    expect(await localDealer({ secret, resume: flop }).load()).to.eql(flop);
    let table = await step(await step(flop));
    expect(table.proof).to.have.keys('nextCommitment', 'nextNonce');
    for (let count = 0; count < 4; count++) table = await step(table);
    expect(verifies(table)).to.equal(true);
  });

  it('FA-1 a dealer with no secret has no proof, even if it resumes a table with one', async () => {
    const resume = await playTo(localDealer({ secret }), 'flop');
    expect(await localDealer({ resume }).load()).not.to.have.property('proof');
    expect(await playTo(localDealer({ resume }), 'hole')).not.to.have.property('proof');
  });
});

describe("a table's proof", () => {
  it('FA-2 is validated, and the error names the field', async () => {
    const flop = await playTo(localDealer({ secret }), 'flop');
    for (const [field, value] of [
      ['nextCommitment', flop.proof.nextCommitment.toUpperCase()],
      ['nextCommitment', undefined],
      ['clientSeed', 7],
      ['serverSeed', 'before the river'],
    ]) {
      const table = { ...flop, proof: { ...flop.proof, [field]: value } };
      expectRefusal(() => checkTable(table), 'bad-table', `proof.${field}`);
    }
    const withNull = { ...flop, proof: { ...flop.proof, serverSeed: null } };
    expect(checkTable(withNull)).to.eql(flop);
  });

  it("FA-2 an older server's own field of that name is still ignored", async () => {
    const idle = await localDealer().load();
    for (const proof of [null, 'signed', { signature: 'abc' }]) {
      expect(checkTable({ ...idle, proof })).to.eql(idle);
    }
  });
});

describe("a table's round id", () => {
  it('DE-8 is refused if it is a number that JSON may have rounded', async () => {
    const idle = await localDealer().load();
    for (const roundId of JSON.parse('[9007199254740993, -9007199254740993, 1e300]')) {
      expectRefusal(() => checkTable({ ...idle, roundId }), 'bad-table', 'roundId', 'as text');
    }
    for (const roundId of [Number.MAX_SAFE_INTEGER, '9007199254740993']) {
      expect(checkTable({ ...idle, roundId }).roundId).to.equal(roundId);
    }
  });
});
