/** One English text, with the note that tells a translator where it appears. */
export interface SourceText {
  readonly text: string;
  readonly note: string;
}

/** Every English text, by key. */
export type SourceTexts = ReadonlyMap<string, SourceText>;

/**
 * Writes a translator's file as JSON. Each text is followed by its note, under the same key with
 * `@` in front. ARB files have this layout, so translation software knows it.
 *
 * @param start Texts to start from. The English is used for any other key.
 */
export function formatTemplate(
  source: SourceTexts,
  start: Partial<Record<string, string>>,
): string {
  const entries = [...source].flatMap(([key, { text, note }]): [string, unknown][] => [
    [key, start[key] ?? text],
    [`@${key}`, { description: note, source_text: text }],
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}
