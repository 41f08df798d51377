import { gzipSync } from 'node:zlib';
import { statementsOf } from './statements.js';

/** @typedef {import('./statements.js').Statement} Statement */
/** @typedef {Map<Statement, Map<Statement, number>>} Likeness */

/** The length of the runs of text that statements are compared by. */
const RUN = 5;
/** A run in more statements than this is near each of them in any order. */
const COMMON = 100;
/** Distances, in characters, over which likeness fades. A chain is tried with each. */
const CHAIN_REACHES = [1000, 1500, 2000, 2500, 3000, 3500, 4000, 4500, 5000, 5500, 6000, 7000];
/** Positions are compared by the block, and a statement is drawn to those within so many blocks. */
const BLOCK = 1000;
const MOVE_REACH = 15;
/** What lying side by side is worth, on top of being near. */
const TOUCH = 0.4;
const ROUNDS = 7;
/** How many cuts are tried against gzip itself, and the most statements in one. */
const TRIALS = 2000;
const LONGEST_CUT = 4;
/** A cut is tried beside one of so many statements that are most like it. */
const LIKELIEST = 12;

/**
 * How much text each two statements share. A run that few others have counts for more.
 * @param {Statement[]} statements
 * @returns {Likeness}
 */
function likenessOf(statements) {
  /** @type {Map<string, Set<Statement>>} */
  const holders = new Map();
  for (const statement of statements) {
    for (let end = RUN; end <= statement.text.length; end++) {
      const run = statement.text.slice(end - RUN, end);
      holders.set(run, (holders.get(run) ?? new Set()).add(statement));
    }
  }
  /** @type {Likeness} */
  const likeness = new Map(statements.map((statement) => [statement, new Map()]));
  for (const group of holders.values()) {
    if (group.size > COMMON) continue;
    for (const one of group) {
      const alike = likeness.get(one);
      for (const other of group)
        if (other !== one) alike?.set(other, (alike.get(other) ?? 0) + 1 / (group.size - 1));
    }
  }
  return likeness;
}

/**
 * Starts anywhere, and always goes on with the statement that is most like the last few.
 * @param {Likeness} likeness
 * @param {number} reach
 */
function chain(likeness, reach) {
  const waiting = [...likeness].map(([statement, alike]) => {
    const total = [...alike.values()].reduce((sum, shared) => sum + shared, 2);
    return { statement, total, pull: 0 };
  });
  const order = [];
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { statement } = next;
    order.push(statement);
    const fading = Math.exp(-statement.text.length / reach);
    const alike = likeness.get(statement);
    for (const other of waiting)
      other.pull = other.pull * fading + (alike?.get(other.statement) ?? 0) / other.total;
    waiting.sort((a, b) => b.pull - a.pull);
  }
  return order;
}

/**
 * Brings forward whatever a statement must come after. Effects need the most, so they go last.
 * @param {Statement[]} order
 */
function runnable(order) {
  /** @type {Set<Statement>} */
  const placed = new Set();
  /** @param {Statement} statement */
  function place(statement) {
    if (placed.has(statement)) return;
    order.filter((other) => statement.after.has(other)).forEach(place);
    placed.add(statement);
  }
  order.filter(({ kind }) => kind !== 'effect').forEach(place);
  order.forEach(place);
  return [...placed];
}

/**
 * Moves one statement as near to those like it as the order of running allows.
 * @param {Statement} statement
 * @param {Statement[]} order
 * @param {Likeness} likeness
 */
function move(statement, order, likeness) {
  order.splice(order.indexOf(statement), 1);
  /** @type {(one?: Statement, other?: Statement) => number} */
  const shared = (one, other) => (one && other && likeness.get(one)?.get(other)) ?? 0;

  let length = 0;
  /** @type {number[]} What it shares with each block. */
  const shares = [];
  const blocks = order.map((other) => {
    const block = Math.floor((length + other.text.length / 2) / BLOCK);
    shares[block] = (shares[block] ?? 0) + shared(statement, other);
    length += other.text.length;
    return block;
  });
  const pulls = shares.map((_, here) =>
    shares.reduce((sum, share, there) => sum + share / (1 + ((here - there) / MOVE_REACH) ** 2), 0),
  );

  const first = order.findLastIndex((other) => statement.after.has(other)) + 1;
  let best = { index: first, score: -Infinity };
  for (let index = first; index < order.length; index++) {
    const [before, next] = [order[index - 1], order[index]];
    const touching = shared(statement, before) + shared(statement, next) - shared(before, next);
    const score = (pulls[blocks[index] ?? 0] ?? 0) + TOUCH * touching;
    if (score > best.score) best = { index, score };
    if (next?.after.has(statement)) break;
  }
  order.splice(best.index, 0, statement);
}

/** @param {Statement[]} order */
const textOf = (order) => order.map(({ text }) => text).join('');

/** @param {Statement[]} order */
const measured = (order) => ({
  order,
  // As it will be once a minifier has joined the declarations.
  size: gzipSync(textOf(order).replaceAll(';let ', ','), { level: 9 }).length,
});

/**
 * Cuts out a stretch and puts it beside one like it, again and again, keeping what gzip finds smaller.
 * The choices are a fixed series, so the same source gives the same file.
 * @param {Statement[]} start
 * @param {Likeness} likeness
 */
function polish(start, likeness) {
  let seed = 1;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  let best = measured(start);
  for (let trial = 0; trial < TRIALS; trial++) {
    const order = [...best.order];
    const from = below(order.length);
    const cut = order.splice(from, 1 + below(1 + below(LONGEST_CUT)));
    const first = order.findLastIndex((other) => cut.some(({ after }) => after.has(other))) + 1;
    const user = order.findIndex(({ after }) => cut.some((moved) => after.has(moved)));
    const places = order
      .slice(first, user < 0 ? undefined : user)
      .map((other, offset) => ({
        index: first + offset,
        shared: cut.reduce((sum, moved) => sum + (likeness.get(moved)?.get(other) ?? 0), 0),
      }))
      .filter(({ index }) => Math.abs(index - from) > 2)
      .sort((a, b) => b.shared - a.shared);
    const place = places[below(1 + below(LIKELIEST))];
    if (!place) continue;
    order.splice(place.index + below(2), 0, ...cut);
    const tried = measured(order);
    if (tried.size < best.size) best = tried;
  }
  return best.order;
}

/**
 * Reorders a bundled module so that like text lies together: styles with styles, paths with paths.
 * Gzip finds a repeat only within 32 kB, and codes each stretch by the letters common in it.
 * @param {string} code
 * @returns {string}
 */
export function groupAlike(code) {
  const likeness = likenessOf(statementsOf(code));
  // One chain can be a kilobyte worse than the next, so several are measured.
  const { order } = CHAIN_REACHES.map((reach) => runnable(chain(likeness, reach)))
    .map(measured)
    .reduce((best, tried) => (tried.size < best.size ? tried : best));
  for (let round = 0; round < ROUNDS; round++)
    for (const statement of [...order]) move(statement, order, likeness);
  return textOf(polish(order, likeness));
}
