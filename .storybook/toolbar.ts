import type { Decorator, Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { action } from 'storybook/actions';
import { EVENT_NAMES } from './manifest.js';

type GlobalTypes = NonNullable<Preview['globalTypes']>;

/** Importing a language's file registers the language. */
const languageFiles = import.meta.glob('../src/i18n/languages/*.ts', { eager: true });
const LANGUAGES = [
  'en',
  ...Object.keys(languageFiles).map((path) => path.replace(/.*\/|\.ts$/g, '')),
];

/** Returns a language's name in that language. */
const ownName = (code: string): string =>
  new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;

const menu = (description: string, titles: Record<string, string>): GlobalTypes[string] => ({
  description,
  toolbar: {
    title: description,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

export const globalTypes: GlobalTypes = {
  fastPlay: menu('Fast Play', { off: 'Fast Play off', on: 'Fast Play on' }),
  gameSpeed: menu('Game speed', { 50: 'Speed 50%', 75: 'Speed 75%', 100: 'Speed 100%' }),
  motion: menu('Motion', {
    auto: 'Auto motion',
    full: 'Full motion',
    reduced: 'Reduced motion',
    none: 'No motion',
  }),
  theme: menu('Theme', {
    default: 'Default theme',
    casino: 'Casino skin',
    social: 'Social skin',
    newspaper: 'Newspaper skin',
  }),
  scheme: menu('Colour scheme', { light: 'Light', dark: 'Dark' }),
  language: menu('Language', Object.fromEntries(LANGUAGES.map((code) => [code, ownName(code)]))),
};

export const initialGlobals = {
  fastPlay: 'off',
  gameSpeed: '100',
  motion: 'auto',
  theme: 'default',
  scheme: 'light',
  language: 'en',
};

function logEvent(event: Event): void {
  const target = event.target as HTMLInputElement;
  const data = event instanceof CustomEvent ? event.detail : (target.checked ?? target.value);
  if (target.localName.startsWith('hedge-')) action(event.type)(target.localName, data);
}

/**
 * Logs the elements' events. It listens in the capture phase, because some events do not bubble.
 */
function listen(page?: Element): void {
  for (const name of EVENT_NAMES) page?.addEventListener(name, logEvent, { capture: true });
}

/**
 * Wraps each story as a host page would, with the provider, theme and language from the toolbar.
 */
export const withToolbar: Decorator = (story, { globals, viewMode }) => html`
  <hedge-provider
    class="page in-${viewMode} ${globals.theme} ${globals.scheme}"
    storage="none"
    fast-play=${globals.fastPlay === 'on'}
    game-speed=${globals.gameSpeed}
    motion=${globals.motion}
    lang=${globals.language}
    dir=${globals.language === 'ar' ? 'rtl' : 'ltr'}
    ${ref(listen)}
  >
    ${story()}
  </hedge-provider>
`;
