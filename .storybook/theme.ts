import { create } from 'storybook/theming';
import metadata from '../package.json' with { type: 'json' };

/** The look of the sidebar, the toolbar and the docs pages. The greens are the game's own. */
export const theme = create({
  base: 'light',
  brandTitle: `<span style="display: flex; align-items: center; gap: 8px; white-space: nowrap">
    <img src="./icon.svg" alt="" width="28" height="28" />
    hedge-elements <small style="font-weight: 400">${metadata.version}</small>
  </span>`,
  brandUrl: './',
  brandTarget: '_self',
  colorPrimary: '#0d6b43',
  colorSecondary: '#0d6b43',
  appBg: '#f7f4ea',
  appHoverBg: '#e3ecdc',
  appBorderRadius: 8,
  textColor: '#1c2420',
  textMutedColor: '#56615a',
  barTextColor: '#56615a',
  barHoverColor: '#0d6b43',
  barSelectedColor: '#0d6b43',
});
