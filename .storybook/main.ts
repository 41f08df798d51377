import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  // Storybook's renderer imports this module. Unless Vite bundles it too, Lit is loaded twice.
  viteFinal: (config) =>
    mergeConfig(config, { optimizeDeps: { include: ['lit/directive-helpers.js'] } }),
} satisfies StorybookConfig;
