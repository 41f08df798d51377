import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ThemeEditorElement } from './tools/theme-editor/theme-editor.js';

if (!customElements.get('theme-editor')) customElements.define('theme-editor', ThemeEditorElement);

export default { title: 'Tools/Theme editor', tags: ['!autodocs'] } satisfies Meta;

/**
 * Choose a skin and your own colours, play the game in the preview, and copy the CSS. The preview is
 * a plain page that has only that CSS.
 */
export const ThemeEditor: StoryObj = {
  name: 'Theme editor',
  render: (_args, { globals }) =>
    html`<theme-editor skin=${globals.theme} scheme=${globals.scheme}></theme-editor>`,
};
