import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';
import { writeManual } from './manual/write-manual.ts';

export default {
  framework: '@storybook/web-components-vite',
  stories: () => ['../stories/**/*.@(mdx|stories.ts)', `${writeManual()}/*.mdx`],
  // A recipe is a plain page, which loads the built files from its own folder.
  staticDirs: [
    { from: '../dist', to: '/files' },
    { from: '../stories/recipes/pages', to: '/files' },
    { from: '../docs', to: '/docs' },
    { from: '../examples/demo/icon.svg', to: '/icon.svg' },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  // Storybook's renderer imports this module. Unless Vite bundles it too, Lit is loaded twice.
  viteFinal: (config) =>
    mergeConfig(config, { optimizeDeps: { include: ['lit/directive-helpers.js'] } }),
} satisfies StorybookConfig;
