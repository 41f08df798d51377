import { isRecord } from '../data/is-record.js';
import { quote } from '../input/text.js';
import { refuse } from './refuse.js';

/** A TOML table or a JSON object whose values have not been validated. */
export type Fields = Record<string, unknown>;

/** Returns a field that must be a list. A missing field is an empty list. */
export function listField(fields: Fields, name: string): unknown[] {
  const value = fields[name] ?? [];
  return Array.isArray(value) ? value : refuse(`${name} is ${quote(value)}: expected a list.`);
}

/** Returns a field that must be a list of objects. */
export const objectsField = (fields: Fields, name: string): Fields[] =>
  listField(fields, name).map((item) =>
    isRecord(item) ? item : refuse(`${name} holds ${quote(item)}: expected objects.`),
  );

/** Returns text or a number as trimmed text. Any other value gives empty text. */
export const textOf = (value: unknown): string =>
  ['string', 'number', 'bigint'].includes(typeof value) ? String(value).trim() : '';
