import { addons } from 'storybook/manager-api';
import { theme } from './theme.js';

addons.setConfig({ theme, sidebar: { collapsedRoots: ['examples', 'project'] } });
