import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { IframeSnippetElement } from './tools/iframe-snippet/iframe-snippet.js';

if (!customElements.get('iframe-snippet')) {
  customElements.define('iframe-snippet', IframeSnippetElement);
}

export default { title: 'Tools/Iframe snippet', tags: ['!autodocs'] } satisfies Meta;

/** This form writes an `<iframe>` that shows the game, for a site that allows no scripts. */
export const IframeSnippet: StoryObj = {
  name: 'Iframe snippet',
  render: () => html`<iframe-snippet></iframe-snippet>`,
};
