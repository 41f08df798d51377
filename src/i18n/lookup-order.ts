/**
 * Lists the lower-case tags under which to look for a text, closest first. For example, `pt-BR`
 * gives `pt-br`, `pt`, `pt-latn` and `en`.
 *
 * A page seldom names its script, so the list includes the script that the tag implies. That is how
 * `zh` and `zh-CN` find `zh-Hans`, and `zh-TW` does not.
 *
 * @param lang A valid language tag.
 */
export function lookupOrder(lang: string): string[] {
  const [language = '', ...subtags] = lang.split('-');
  const narrower = subtags.map((_, end) => [language, ...subtags.slice(0, end + 1)].join('-'));
  const script = scriptOf(lang);
  const withScript = script ? [`${language}-${script}`] : [];
  // Texts that are registered as plain `zh` use that language's usual script, Simplified Chinese.
  // So `zh-TW` must try `zh-Hant` before `zh`.
  const wider =
    script === scriptOf(language) ? [language, ...withScript] : [...withScript, language];
  return [...new Set([...narrower.reverse(), ...wider, 'en'].map((tag) => tag.toLowerCase()))];
}

const scriptOf = (lang: string): string | undefined => new Intl.Locale(lang).maximize().script;
