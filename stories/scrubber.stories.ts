import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { scrubber } from './support/scrubber.js';

export default { title: 'Guides/Scrubber', tags: ['!autodocs'] } satisfies Meta;

/** Holds any frame of the deal or of a stage of the race. Times are at 100% game speed. */
export const Scrubber: StoryObj = { render: scrubber };
