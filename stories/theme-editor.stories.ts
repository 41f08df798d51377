import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { FIXED_DEAL } from './support/deals.js';
import { element } from './support/element.js';
import { playTo } from './support/play.js';
import { ThemeEditorElement } from './theme-editor/theme-editor.js';

if (!customElements.get('theme-editor')) customElements.define('theme-editor', ThemeEditorElement);

export default { title: 'Guides/Theme editor', tags: ['!autodocs'] } satisfies Meta;

/**
 * The editor starts from the toolbar's theme and colour scheme. You can play the game beside it.
 */
export const ThemeEditor: StoryObj = {
  name: 'Theme editor',
  render: (_args, { globals }) => html`
    <theme-editor .base="${globals.theme} ${globals.scheme}">
      ${element('hedge-game', FIXED_DEAL)}
    </theme-editor>
  `,
  play: playTo('flop', { flop: [500] }),
};
