/** Whether `to` is the board `from` with exactly the next stage's cards added. */
export const isNextBoard = (from: readonly string[], to: readonly string[]): boolean =>
  to.length === (from.length ? from.length + 1 : 3) && from.every((card, at) => card === to[at]);
