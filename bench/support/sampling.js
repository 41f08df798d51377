const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));

/** Makes random deals of hands and a board. They are the same in every run. */
export function deals(count, handCount = 4) {
  let state = 1;
  const below = (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  return Array.from({ length: count }, () => {
    const deck = [...DECK];
    const draw = (length) => Array.from({ length }, () => deck.splice(below(deck.length), 1)[0]);
    return { hands: Array.from({ length: handCount }, () => draw(2)), board: draw(5) };
  });
}

/** Takes measurements one after another, so that they do not compete. */
export async function repeat(count, measure) {
  const results = [];
  for (let run = 0; run < count; run++) results.push(await measure(run));
  return results;
}

/** Returns the middle result. Of an even number of results, it returns the higher middle one. */
export const median = (results, valueOf = (result) => result) =>
  results.toSorted((a, b) => valueOf(a) - valueOf(b))[results.length >> 1];

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
