#!/usr/bin/env node
// The `hedge-elements` command, for translators.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { languages } from '../i18n/registry.js';
import { checkTranslation } from './check-translation.js';
import type { Problem } from './problem.js';
import { readTranslation } from './read-translation.js';
import { formatTemplate, type SourceText } from './template.js';

/** The build fills this in from the English texts and their doc comments. */
declare const SOURCE_TEXTS_JSON: string;
const source = new Map(JSON.parse(SOURCE_TEXTS_JSON) as [string, SourceText][]);

const USAGE = `Tools for translators of hedge-elements. See docs/languages.md in the package.

  hedge-elements template FILE.json [--from LANG]
      Writes a new file with every English text and a note for each.
      With --from, it holds the texts of an included language, such as de.

  hedge-elements check FILE.json... [--partial]
      Reports missing keys, unknown keys and broken placeholders.
      With --partial, a file may leave keys out.`;

async function includedTexts(lang: string): Promise<Partial<Record<string, string>>> {
  const folder = new URL('lang/', import.meta.url);
  const tags = readdirSync(folder).flatMap((file) => /^.+(?=\.js$)/.exec(file) ?? []);
  const tag = tags.find((each) => each.toLowerCase() === lang.toLowerCase());
  if (!tag) throw new Error(`--from must be one of ${tags.join(', ')}. For English, leave it out.`);
  await import(new URL(`${tag}.js`, folder).href);
  return languages.words.get(tag.toLowerCase())!;
}

async function writeTemplate(file: string, from?: string): Promise<void> {
  const start = from === undefined ? {} : await includedTexts(from);
  // The flag `wx` fails if the file exists, so that nobody's translation is overwritten.
  writeFileSync(file, formatTemplate(source, start), { flag: 'wx' });
  console.log(`Wrote ${source.size} texts to ${file}.`);
}

/** Prints a file's problems, and returns whether it has no errors. */
function checkFile(file: string, isPartial: boolean): boolean {
  const { entries, problems } = readTranslation(readFileSync(file));
  if (entries) problems.push(...checkTranslation(entries, source, isPartial));
  for (const { line, level, message } of problems) {
    console.log(`${file}${line ? `:${line}` : ''}: ${level}: ${message}`);
  }
  // A text that equals the English is not an error, because many languages use English poker terms.
  const unchanged = entries?.filter(({ key, value }) => value === source.get(key)?.text) ?? [];
  if (unchanged.length) {
    const keys = unchanged.map(({ key }) => key).join(', ');
    console.log(`${file}: note: These texts are the same as the English: ${keys}`);
  }
  const count = (wanted: Problem['level']): number =>
    problems.filter(({ level }) => level === wanted).length;
  console.log(`${file}: errors: ${count('error')}, warnings: ${count('warning')}`);
  return count('error') === 0;
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      from: { type: 'string' },
      partial: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, ...files] = positionals;
  if (values.help) {
    console.log(USAGE);
  } else if (command === 'template' && files.length === 1 && !values.partial) {
    await writeTemplate(files[0]!, values.from);
  } else if (command === 'check' && files.length && values.from === undefined) {
    const results = files.map((file) => checkFile(file, values.partial));
    process.exitCode = results.includes(false) ? 1 : 0;
  } else {
    throw new Error(USAGE);
  }
}

run().catch(({ errno = 0, path, message }: NodeJS.ErrnoException) => {
  const reason = getSystemErrorMap().get(errno)?.[1];
  console.error(reason && path ? `${path}: ${reason}.` : message);
  process.exitCode = 2;
});
