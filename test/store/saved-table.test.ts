import { readFile } from 'node:fs/promises';
import { expect } from '@open-wc/testing';
import { localDealer } from '../../src/entry-points/game.js';
import { readSavedTable, writeSavedTable } from '../../src/store/saved-table.js';
import { FIXED, betOn, leaving, playTo } from '../game/support.js';
import { expectRefusal } from '../poker/support.js';

describe('a saved table', () => {
  let text: string;

  before(async () => {
    text = await readFile(new URL('../fixtures/saved-table-v1.json', import.meta.url), 'utf8');
  });

  it('DE-3 version 1 always opens, and plays on to the right balance', async () => {
    // The fixture stands for tabs that are already open. It is never rewritten.
    const { table, pending, earlierNetMinor } = readSavedTable(text);
    expect(earlierNetMinor).to.equal(0);
    expect(table).to.include({ roundId: 1, stage: 'flop', balanceMinor: 9900, currency: 'GBP' });
    const dealer = localDealer({ ...FIXED, resume: table });
    await dealer.advance(leaving(table, pending));
    expect(await playTo(dealer, 'river')).to.include({ winMinor: 682, balanceMinor: 10_332 });
  });

  it('DE-3 reads back what it wrote at every stage', async () => {
    const dealer = localDealer(FIXED);
    let table = await dealer.load();
    for (let step = 0; step < 5; step++) {
      const pending = table.hands[1]?.price ? [betOn(table, 1, 50)] : [];
      const save = { table, pending, earlierNetMinor: -250 };
      expect(readSavedTable(writeSavedTable(save))).to.eql(save);
      table = await dealer.advance(leaving(table, pending));
    }
  });

  it('DE-3 refuses a damaged or later save, and names the damage', () => {
    const save = JSON.parse(text);
    const [bet] = save.pending;
    for (const [change, mention] of [
      [{ version: 2 }, 'version'],
      [{ table: { ...save.table, balanceMinor: 'lots' } }, 'balanceMinor'],
      [{ table: { ...save.table, roundId: 'one' } }, 'roundId'],
      [{ earlierNetMinor: '5' }, 'earlierNetMinor'],
      [{ pastRounds: [save.table] }, 'pastRounds'],
      [{ pending: [{ ...bet, category: 'trips' }] }, 'pending[0].category'],
      [{ pending: undefined }, 'pending'],
      [{ pending: [{ ...bet, stage: 'hole' }] }, 'pending[0].stage'],
      [{ pending: [{ ...bet, stakeMinor: 9901 }] }, 'more than the balance'],
    ] as const) {
      const damaged = JSON.stringify({ ...save, ...change });
      expectRefusal(() => readSavedTable(damaged), 'bad-save', mention);
    }
    for (const damaged of ['', 'null', '7', text.slice(0, 200)]) {
      expectRefusal(() => readSavedTable(damaged), 'bad-save');
    }
  });
});
