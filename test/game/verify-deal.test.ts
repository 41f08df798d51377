import { createHash, createHmac } from 'node:crypto';
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { verifyDeal } from '../../src/entry-points/game.js';
import { dealFromSeeds } from '../../src/game/proof/seeds.js';
import { DECK } from '../poker/support.js';

/** Players check old rounds against this. If it fails, mend the code and not the cards. */
const VECTOR = {
  commitment: 'bc312ff6586c35f1d9bf690ac74bb65b05b66a97eeb2874598ad604ace9f4b08',
  serverSeed: 'example-server-seed',
  clientSeed: 'example-client-seed',
  hands: [
    ['3c', '5h'],
    ['2d', 'Qc'],
    ['5d', '5c'],
  ],
  board: ['Qd', 'Td', '3s', '2h', '9h'],
};

/** FA-3 as it is written, on Node's own cryptography. */
function cardsByTheRule(serverSeed: string, clientSeed: string, count: number) {
  const blocks = [0, 1, 2, 3].map((n) =>
    createHmac('sha256', serverSeed).update(`${clientSeed}:${n}`).digest(),
  );
  const bytes = Buffer.concat(blocks);
  const deck = [...DECK];
  const cards = [];
  for (let offset = 0; cards.length < count; offset += 4) {
    const [number, k] = [bytes.readUInt32BE(offset), deck.length];
    if (number < 2 ** 32 - (2 ** 32 % k)) cards.push(...deck.splice(number % k, 1));
  }
  return cards;
}

describe('the cards of two seeds', () => {
  it('FA-3 follow the rule for any seeds and any number of hands', () => {
    const seed = fc.string({ unit: 'grapheme', maxLength: 90 });
    const handCount = fc.integer({ min: 2, max: 6 });
    fc.assert(
      fc.property(seed, seed, handCount, (serverSeed, clientSeed, count) => {
        const { hands, board } = dealFromSeeds({ serverSeed, clientSeed }, count);
        const expected = cardsByTheRule(serverSeed, clientSeed, 2 * count + 5);
        expect([...hands.flat(), ...board]).to.eql(expected);
        const commitment = createHash('sha256').update(serverSeed).digest('hex');
        expect(verifyDeal({ commitment, serverSeed, clientSeed, hands, board })).to.equal(true);
      }),
      { seed: 24 },
    );
  });

  for (const [who, seedsOf] of Object.entries({
    server: (round) => ({ serverSeed: `server ${round}`, clientSeed: '' }),
    client: (round) => ({ serverSeed: 'server', clientSeed: `client ${round}` }),
  })) {
    it(`FA-3 put each card in each position equally often, as the ${who}'s seed changes`, () => {
      const [rounds, positions] = [5200, 17];
      const counts = Array.from({ length: positions }, () => new Array(52).fill(0));
      for (let round = 0; round < rounds; round++) {
        const { hands, board } = dealFromSeeds(seedsOf(round), 6);
        [...hands.flat(), ...board].forEach((card, at) => counts[at][DECK.indexOf(card)]++);
      }
      const expected = rounds / 52;
      const chiSquare = (list) => list.reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);
      // With 51 degrees of freedom, a fair position is above 97.4 once in 10,000 times.
      for (const position of counts) expect(chiSquare(position)).to.be.below(97.4);
      const freedom = positions * 51;
      expect(chiSquare(counts.flat())).to.be.closeTo(freedom, 4 * Math.sqrt(2 * freedom));
    });
  }
});

describe('verifyDeal', () => {
  it('FA-4 accepts the test vector, also as a person would type it', () => {
    expect(verifyDeal(VECTOR)).to.equal(true);
    const typed = { hands: '3♣5♥ 2♦Q♣ 5♦5♣', board: 'QD 10D 3S 2H 9H' };
    const commitment = ` ${VECTOR.commitment.toUpperCase()}\n`;
    expect(verifyDeal({ ...VECTOR, ...typed, commitment })).to.equal(true);
  });

  it('FA-4 rejects any change, and anything that is missing', () => {
    const [first, second, third] = VECTOR.hands;
    for (const change of [
      { commitment: VECTOR.commitment.replace('b', 'c') },
      { serverSeed: 'example-server-seed ' },
      { clientSeed: '' },
      { hands: [second, first, third] },
      { hands: [first.toReversed(), second, third] },
      { hands: [first, second] },
      { hands: [first, second, ['5d', '??']] },
      { hands: [first, second, ['5d', 'nothing']] },
      { hands: [], board: ['3c', '5h', '2d', 'Qc', '5d'] },
      { board: VECTOR.board.slice(0, 4) },
      { board: [...VECTOR.board, 'As'] },
      { board: ['Qd', 'Td', '3s', '9h', '2h'] },
      ...Object.keys(VECTOR).map((field) => ({ [field]: undefined })),
    ]) {
      expect(verifyDeal({ ...VECTOR, ...change } as any), JSON.stringify(change)).to.equal(false);
    }
    expect(verifyDeal(undefined as any)).to.equal(false);
  });
});
