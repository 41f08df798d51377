import { canonicalLang } from '../i18n/language.js';
import { lookupOrder } from '../i18n/lookup-order.js';
import { cannotUse, describeChoices, oneOf } from '../input/text.js';

/** The build lists the files of dist/lang and dist/skins in these two constants. */
declare const LANGUAGES: readonly string[];
declare const SKINS: readonly string[];

const root = document.documentElement;

/** Imports a built file by its path from the page. */
export const importFile = (path: string): Promise<unknown> =>
  import(new URL(path, location.href).href);

/** Returns the shipped language that suits a tag, so `de-AT` gives `de`, and `zh-CN` `zh-Hans`. */
function shippedLanguageOf(tag: string): string | undefined {
  if (new Intl.Locale(tag).language === 'en') return 'en';
  const order = lookupOrder(tag);
  return LANGUAGES.find((name) => order.includes(name.toLowerCase()));
}

async function setLanguage(value: string): Promise<void> {
  const tag = canonicalLang(value);
  const shipped = tag && shippedLanguageOf(tag);
  if (!shipped) throw cannotUse(value, describeChoices(['en', ...LANGUAGES]));
  if (shipped !== 'en') await importFile(`lang/${shipped}.js`);
  root.lang = tag;
  root.dir = shipped === 'ar' ? 'rtl' : 'ltr';
}

async function setSkin(value: string): Promise<void> {
  const skin = oneOf(...SKINS)(value);
  const href = `skins/${skin}.css`;
  await new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`The file ${href} did not load.`));
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
  root.classList.add(skin);
}

async function setColorScheme(value: string): Promise<void> {
  const scheme = oneOf('light', 'dark', 'auto')(value);
  root.style.colorScheme = scheme === 'auto' ? 'light dark' : scheme;
}

/** The options that apply to the whole page. Each resolves when its files have loaded. */
export const PAGE_OPTIONS = new Map([
  ['lang', setLanguage],
  ['skin', setSkin],
  ['color-scheme', setColorScheme],
]);
