/** 0 to `count` − 1. Old libraries replace `Array.from` with one that cannot do this. */
export const range = (count: number): number[] => [...Array(Math.max(0, Math.ceil(count))).keys()];
