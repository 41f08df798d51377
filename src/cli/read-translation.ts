import { isUtf8 } from 'node:buffer';
import { getNodeValue, parseTree, type ParseError } from 'jsonc-parser';
import { isNoteKey } from '../i18n/phrase.js';
import { error, type Problem } from './problem.js';

/** One key of a translator's file. A key that is written twice has two entries. */
export interface Entry {
  readonly key: string;
  readonly value: unknown;
  readonly line?: number;
}

export interface Translation {
  /** It is missing if the file could not be parsed. */
  readonly entries?: Entry[];
  readonly problems: Problem[];
}

const SAVE_AS_UTF8 = 'Browsers read JSON only as UTF-8, so save the file again as UTF-8.';

/** The first two bytes of a file that Notepad or PowerShell saved as "Unicode". */
const UTF16_MARKS: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Reads a translator's JSON file. It reports whatever would stop a browser from reading it. */
export function readTranslation(bytes: Buffer): Translation {
  const utf16 = UTF16_MARKS[bytes.toString('hex', 0, 2)];
  if (!utf16 && (!isUtf8(bytes) || bytes.includes(0))) {
    return { problems: [error(`The file is not UTF-8 text. ${SAVE_AS_UTF8}`)] };
  }
  const { entries, problems } = parse(new TextDecoder(utf16).decode(bytes));
  if (utf16) problems.unshift(error(`The file is saved as UTF-16. ${SAVE_AS_UTF8}`));
  return { entries, problems };
}

function parse(json: string): Translation {
  if (!json.trim()) return { problems: [error('The file is empty.')] };
  const linesUpTo = (offset: number): string[] => json.slice(0, offset).split(/\r\n?|\n/);
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { disallowComments: true });
  if (root?.type !== 'object' || !/^\s*[{/]/.test(json)) {
    const expected = 'The file must be one JSON object, such as { "run.run": "Go" }.';
    return { problems: [error(`${expected} The template command writes such a file.`)] };
  }
  // After one mistake the parser can only guess, so its other errors would mislead.
  if (errors[0]) {
    const { offset, length } = errors[0];
    const cause = describeSyntaxError(json.slice(0, offset), json.slice(offset, offset + length));
    const lines = linesUpTo(offset);
    const message = `The JSON is invalid at column ${lines.at(-1)!.length + 1}. ${cause}`;
    return { problems: [error(message, lines.length)] };
  }
  const entries = root.children!.map(({ children: [key, value] = [], offset }) => ({
    key: key!.value as string,
    value: getNodeValue(value!) as unknown,
    line: linesUpTo(offset).length,
  }));
  return { entries: entries.filter(({ key }) => !isNoteKey(key)), problems: [] };
}

/** Names the usual mistake behind the `token` at which the parser stopped. */
function describeSyntaxError(before: string, token: string): string {
  if (!token) return 'The file ends too early. It must end with }.';
  if (/^\/[/*]/.test(token)) return 'JSON has no comments. Remove this one.';
  if (/^['\u2018-\u201e\xab\xbb\u300c]/.test(token))
    return 'Put keys and texts in straight double quotes (").';
  if (/^[\u060c\u3001\uff0c\uff1a]/.test(token))
    return `Replace ${token[0]} with an ASCII comma or colon.`;
  if (/^\s/.test(token)) return 'This is a special kind of space. Replace it with a plain one.';
  if (token === '}' && /,\s*$/.test(before)) return 'Remove the comma after the last entry.';
  if (token.startsWith('"') && /["}]\s+$/.test(before)) {
    return 'A comma or a colon is missing before this.';
  }
  if (token.startsWith('"')) {
    return 'A text must end with " on the same line. Write a tab as \\t and a backslash as \\\\.';
  }
  if (before.endsWith('"')) return 'To put a double quote inside a text, write \\".';
  return `Did not expect ${token}. Each entry must look like "key": "text".`;
}
