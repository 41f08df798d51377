import { fromRoot } from './root.js';

/** What `npm start` serves, by address. */
export const DEMO_FOLDERS = {
  '/': fromRoot('examples/demo'),
  '/dist/': fromRoot('dist'),
  '/examples/themes/': fromRoot('examples/themes'),
};
