import assert from 'node:assert/strict';
import { localDealer, recordedDealer } from '../../dist/lib/entry-points/game.js';
import { ms, table, times } from '../support/report.js';
import { deals, median, repeat } from '../support/sampling.js';

const RECORDS_BYTES = 18e6;

async function timeOf(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Alternates the two, so that other load on the machine affects both alike. */
async function compare(name, runs, measured, baseline) {
  const pairs = await repeat(runs, async () => [await measured(), await baseline()]);
  const [time, base] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return [name, ms(time), ms(base), times(time / base)];
}

async function timeBets(count) {
  const dealer = localDealer({ seed: 1, minBet: 0.01 });
  const { roundId, stage, hands } = await dealer.advance({
    ...(await dealer.load()),
    handCount: 3,
  });
  const bets = Array.from({ length: count }, (_, bet) => {
    const hand = bet % hands.length;
    return { stage, hand, stakeMinor: 1, price: hands[hand].price };
  });
  const time = await timeOf(() => dealer.advance({ roundId, stage, bets }));
  assert.equal((await dealer.load()).balanceMinor, 10_000 - count);
  return time;
}

/** Records that hold only cards give the dealer the most to validate for each byte. */
function recordsText() {
  const toRecord = ({ hands, board: [bc1, bc2, bc3, bc4, bc5] }) =>
    JSON.stringify({ hands: hands.map((cards) => cards.join('')), bc1, bc2, bc3, bc4, bc5 });
  const count = Math.floor(RECORDS_BYTES / (toRecord(deals(1)[0]).length + 1));
  return `[${deals(count).map(toRecord)}]`;
}

export async function measure({ runs }) {
  const text = recordsText();
  return table(
    ['Work', 'Time', 'Compared with', 'Ratio'],
    await compare(
      'An advance with 4,000 bets, beside 400',
      runs ?? 101,
      () => timeBets(4000),
      () => timeBets(400),
    ),
    await compare(
      'Reading 18 MB of records, beside `JSON.parse`',
      runs ?? 7,
      () => timeOf(() => recordedDealer(text)),
      () => timeOf(() => JSON.parse(text)),
    ),
  );
}
