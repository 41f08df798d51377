import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { scrubber } from './support/scrubber.js';

export default { title: 'Tools/Scrubber', tags: ['!autodocs'] } satisfies Meta;

/** Move the slider to see any frame of the deal or the race. Times are at 100% game speed. */
export const Scrubber: StoryObj = { render: scrubber };
