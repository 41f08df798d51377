import type { ComponentType } from 'react';
import { App } from './app.js';
import { OwnControls } from './own-controls.js';

/** The example's pages, by path. */
export const PAGES: Partial<Record<string, ComponentType>> = {
  '/': App,
  '/own-controls': OwnControls,
};
