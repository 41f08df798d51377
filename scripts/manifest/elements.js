import { readFileSync } from 'node:fs';
import { fromRoot } from '../root.js';

/**
 * @import { ClassField, ClassMethod, CustomElement, CustomElementDeclaration, Package } from 'custom-elements-manifest/schema.js'
 * @typedef {Package} Manifest
 * @typedef {CustomElementDeclaration & CustomElement & { tagName: string }} Element
 * @typedef {ClassField & { attribute?: string, readonly?: boolean }} Field
 * @typedef {ClassMethod} Method
 */

/** @returns {Manifest} */
export const readManifest = () =>
  JSON.parse(readFileSync(fromRoot('custom-elements.json'), 'utf8'));

/** @type {(manifest: Manifest) => Element[]} */
export const elementsOf = ({ modules }) =>
  /** @type {Element[]} */ (modules.flatMap((module) => module.declarations ?? [])).filter(
    (declaration) => declaration.tagName,
  );

/** @type {(element: Element) => Field[]} */
export const fieldsOf = ({ members = [] }) => members.filter((member) => member.kind === 'field');

/** @type {(element: Element) => Method[]} */
export const methodsOf = ({ members = [] }) => members.filter((member) => member.kind === 'method');

/** @type {(element: Element) => string} The element's entry point, such as `card.js`. */
export const entryOf = ({ tagName }) => `${tagName.replace('hedge-', '')}.js`;
