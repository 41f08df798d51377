import type { Preview } from '@storybook/web-components-vite';
import '../examples/themes/casino.css';
import '../examples/themes/newspaper.css';
import '../examples/themes/social.css';
import '../src/index.js';
import { renderElement } from '../stories/support/element.js';
import './docs.css';
import { extractArgTypes } from './manifest.js';
import './layouts.css';
import './page.css';
import { withRestart } from './restart.js';
import { showCode } from './show-code.js';
import TagPage from './tag-page.mdx';
import { theme } from './theme.js';
import { globalTypes, initialGlobals, withToolbar } from './toolbar.js';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes,
  initialGlobals,
  decorators: [withToolbar, withRestart],
  render: renderElement,
  parameters: {
    layout: 'fullscreen',
    docs: {
      extractArgTypes,
      page: TagPage,
      // With `type: 'code'`, Storybook does not render each story a second time for its own snippet.
      source: { type: 'code', language: 'html', transform: showCode },
      theme,
      toc: { title: 'On this page', headingSelector: 'h2, h3' },
      story: { autoplay: true },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Guides',
          'Recipes',
          ['Control bar', 'Reality check', 'Lesson', 'Mock-up', 'Lobby tile'],
          'Foundations',
          ['Colour', 'Type', 'Motion'],
          'Game',
          ['Game', 'Provider', 'Replay'],
          'Views',
          'Controls',
          'Tools',
          'Reference',
          'Examples',
          'Project',
        ],
      },
    },
  },
};

export default preview;
