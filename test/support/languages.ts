/** The test runner's bundler fills this in from the files in `src/i18n/languages`. */
declare const SHIPPED_LANGUAGES: string[];

/** The tag of each shipped translation. English is built in, and is not listed. */
export const LANGUAGES = SHIPPED_LANGUAGES;

export async function loadLanguage(lang: string): Promise<void> {
  if (lang !== 'en') await import(`../../src/i18n/languages/${lang}.ts`);
}
