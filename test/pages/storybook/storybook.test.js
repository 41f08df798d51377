// One process, so that Storybook is built once.
import './stories.js';
import './controls.js';
import './docs-pages.js';
import './recipes.js';
import './theme-editor.js';
import './iframe-snippet.js';
