import { PLACEHOLDER, splitList } from '../i18n/phrase.js';
import { RANKS } from '../poker/cards.js';
import { error, warning, type Problem } from './problem.js';
import type { Entry } from './read-translation.js';
import type { SourceTexts } from './template.js';

/**
 * Matches a translator's note that says that the text must contain a button's label. It captures
 * the key of that label.
 */
const NAMES_A_BUTTON = /Name the button (?:exactly )?as in `([^`]+)`/;

const placeholdersIn = (text: string): string[] => [...new Set(text.match(PLACEHOLDER))];

/**
 * Compares a translation with the English texts.
 *
 * @param isPartial Whether the translation may leave keys out, as a regional variant does.
 */
export function checkTranslation(
  entries: readonly Entry[],
  source: SourceTexts,
  isPartial = false,
): Problem[] {
  // As in JSON.parse, the last of two entries with the same key wins.
  const given = new Map(entries.map((entry) => [entry.key, entry]));
  const problems = entries.flatMap((entry): Problem[] => {
    const { key, value, line } = entry;
    const english = source.get(key);
    const last = given.get(key)!;
    if (last !== entry) return [error(`${key} is set again on line ${last.line}.`, line)];
    if (!english) return [error(describeUnknownKey(entry, source), line)];
    if (typeof value !== 'string') return [error(`${key} must be a text in double quotes.`, line)];

    const found = faultsOf(key, value, english.text).map((fault) => error(`${key} ${fault}`, line));
    const button = NAMES_A_BUTTON.exec(english.note)?.[1];
    const label = button && given.get(button)?.value;
    if (typeof label === 'string' && !value.includes(label)) {
      found.push(warning(`${key} does not name the button "${label}", from ${button}.`, line));
    }
    return found;
  });
  const missing = [...source]
    .filter(([key]) => !isPartial && !given.has(key))
    .map(([key, { text, note }]) => error(`${key} is missing. English: "${text}" Note: ${note}`));
  return [...problems, ...missing];
}

function describeUnknownKey({ key, value }: Entry, source: SourceTexts): string {
  const keys = [...source.keys()];
  const inner = keys.find((known) => known.startsWith(`${key}.`));
  if (inner && typeof value === 'object') {
    return `${key} is a nested object. Write each key in full, such as "${inner}".`;
  }
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  const similar = keys.find((known) => lettersOf(known) === lettersOf(key));
  return `"${key}" is not a known key.${similar ? ` Did you mean "${similar}"?` : ''}`;
}

/** Each fault is a sentence without its subject, which is the key. */
function faultsOf(key: string, text: string, english: string): string[] {
  if (!text.trim()) return ['is empty, so the game would show nothing. Translate it or remove it.'];
  const faults = placeholderFaults(text, placeholdersIn(english));
  if (text.includes('\ufffd')) {
    faults.push('has the character \ufffd. A letter was lost when the file was converted.');
  }
  if (key === 'rank.one' || key === 'rank.many') {
    const names = splitList(text);
    const count = new Set(names.filter(Boolean)).size;
    if (count !== RANKS.length) {
      faults.push(`must list ${RANKS.length} different names with commas, but it has ${count}.`);
    } else if (names.length !== count) {
      faults.push('has an extra comma or a repeated name.');
    }
  }
  return faults;
}

function placeholderFaults(text: string, expected: readonly string[]): string[] {
  const found = placeholdersIn(text);
  const hint = expected.length
    ? `Write exactly ${expected.join(' and ')}.`
    : 'This text has no placeholders.';
  // Anything in braces that is not a placeholder, such as { amount }, {{amount}} or ｛amount｝.
  const broken = /[{}\uff5b\uff5d]/.test(text.replace(PLACEHOLDER, ''));
  if (broken) return [`has a broken placeholder. ${hint}`];
  const unknown = found.filter((name) => !expected.includes(name));
  if (unknown.length) return [`has the unknown placeholder ${unknown.join(' and ')}. ${hint}`];
  const lost = expected.filter((name) => !found.includes(name));
  return lost.length ? [`lacks the placeholder ${lost.join(' and ')}.`] : [];
}
