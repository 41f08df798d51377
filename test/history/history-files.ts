import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A file's name, which begins with its format, and its text. */
export type HistoryFile = [name: string, text: string];

const FIXTURES = new URL('fixtures/', import.meta.url);
const REAL_DATA = ['hand-histories.json', 'more-histories.json'].map(
  (name) => new URL(`../../../shared/data/${name}`, import.meta.url),
);

export const fixture = (name: string) => readFileSync(new URL(name, FIXTURES), 'utf8');

/** The hand histories that were written for these tests. Every clone has them. */
export const fixtureFiles = (): HistoryFile[] =>
  readdirSync(FIXTURES).flatMap((format) =>
    readdirSync(new URL(format, FIXTURES)).map((file): HistoryFile => {
      const name = `${format}/${file}`;
      return [name, fixture(name)];
    }),
  );

/** Real hand histories. They are not in the repository, so the result may be `undefined`. */
export const realFiles = (): HistoryFile[] | undefined =>
  REAL_DATA.every(existsSync)
    ? REAL_DATA.flatMap((url) => Object.entries<string>(JSON.parse(readFileSync(url, 'utf8'))))
    : undefined;
