import { keyed } from 'lit/directives/keyed.js';

/**
 * Text that changes. A page translator swaps text nodes for copies, and Lit would go on updating
 * the one that has gone, so each new text gets a new node.
 */
export const freshText = (text: string): unknown => keyed(text, text);
