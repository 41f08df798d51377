import { fromRoot } from './root.js';

/** The folders that `npm start` serves, by URL prefix. */
export const DEMO_FOLDERS = {
  '/': fromRoot('examples/demo'),
  '/dist/': fromRoot('dist'),
  '/examples/article/': fromRoot('examples/article'),
  '/examples/themes/': fromRoot('examples/themes'),
};
