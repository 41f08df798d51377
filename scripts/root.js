import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @param {...string} parts
 * @returns {string} An absolute path in the checkout.
 */
export const fromRoot = (...parts) => join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
