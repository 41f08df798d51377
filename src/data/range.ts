/**
 * Returns the numbers from 0 to `count - 1`. It avoids `Array.from({ length }, callback)`, because
 * some old libraries on host pages replace `Array.from` with a version that ignores the callback.
 */
export const range = (count: number): number[] => [...Array(Math.max(0, Math.ceil(count))).keys()];
