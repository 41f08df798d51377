import type { Court } from './drawing.js';
import { JACKS } from './jacks.js';
import { KINGS } from './kings.js';
import { QUEENS } from './queens.js';

/** The twelve court figures, by rank and then by suit. */
export const COURTS: Record<string, Record<string, Court>> = { J: JACKS, Q: QUEENS, K: KINGS };
