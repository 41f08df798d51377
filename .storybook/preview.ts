import type { Preview } from '@storybook/web-components-vite';
import '../examples/themes/casino.css';
import '../examples/themes/newspaper.css';
import '../examples/themes/social.css';
import '../src/i18n/languages/ar.js';
import '../src/i18n/languages/de.js';
import '../src/i18n/languages/es.js';
import '../src/i18n/languages/fr.js';
import '../src/i18n/languages/pt.js';
import '../src/index.js';
import { renderElement } from '../stories/support/element.js';
import { extractArgTypes, extractComponentDescription } from './manifest.js';
import './page.css';
import { withRestart } from './restart.js';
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
      extractComponentDescription,
      source: { excludeDecorators: true },
      story: { autoplay: true },
    },
    options: { storySort: { order: ['Game', 'Views', 'Controls', 'Guides'] } },
  },
};

export default preview;
