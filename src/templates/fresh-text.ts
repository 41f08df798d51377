import { keyed } from 'lit/directives/keyed.js';

/**
 * Renders each new text in a new text node. Use it for any text that changes.
 *
 * A browser's page translator replaces text nodes with translated copies. Lit would keep updating
 * the original node, and the visitor would see the old text.
 */
export const freshText = (text: string): unknown => keyed(text, text);
