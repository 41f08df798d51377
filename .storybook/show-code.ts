// Makes the code under each story. The code is a whole example, which works on a plain page.

import type { StoryContext } from '@storybook/web-components-vite';
import { render } from 'lit';
import { scriptOf } from '../stories/support/script.js';
import layouts from './layouts.css?raw';

/** Renders a story without the toolbar's provider, and without connecting it to the page. */
function renderApart(context: StoryContext): HTMLElement {
  const container = document.createElement('div');
  render(context.originalStoryFn(context.args, { ...context, loaded: {} }), container);
  return container;
}

/** Returns the shared layout rules that apply to something in the story. */
const stylesFor = (story: HTMLElement): string =>
  [...layouts.matchAll(/^(\.[^{]+)\{[^}]*\}/gm)]
    .filter(([, selector]) => story.querySelector(selector!))
    .map(([rule]) => rule)
    .join('\n');

function pageFor(context: StoryContext): string {
  const story = renderApart(context);
  const file = story.querySelector('hedge-replay') ? 'hedge-replay.js' : 'hedge-elements.js';
  const styles = stylesFor(story);
  const script = scriptOf(context);
  return [
    `<link rel="stylesheet" href="hedge-elements.css"><script type="module" src="${file}"></script>`,
    // The comments are Lit's markers. A boolean attribute needs no value.
    story.innerHTML.replace(/<!--.*?-->/g, '').replace(/(?<= (?!alt=)[\w-]+)=""/g, ''),
    script && `<script type="module">${script}</script>`,
    styles && `<style>${styles}</style>`,
  ]
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n');
}

async function format(page: string): Promise<string> {
  const [prettier, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/html'),
    import('prettier/plugins/postcss'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return prettier.format(page, {
    parser: 'html',
    plugins: plugins.map((plugin) => plugin.default),
    printWidth: 90,
    singleQuote: true,
    htmlWhitespaceSensitivity: 'ignore',
  });
}

/** Storybook asks for the code at every render of its page. */
const cache = new Map<string, Promise<string>>();

export function showCode(_source: string, context: StoryContext): Promise<string> {
  const key = JSON.stringify([context.id, context.args, context.globals]);
  if (!cache.has(key)) cache.set(key, format(pageFor(context)));
  return cache.get(key)!;
}
