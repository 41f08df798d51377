import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { range } from '../src/data/range.js';
import { attributes } from './support/element.js';

/**
 * `<hedge-horse>` draws one horse of the race as a still picture. Use it in a lobby tile, a lesson
 * or a list of results. Set its width in CSS, and the height follows.
 */
export default { title: 'Views/Horse', component: 'hedge-horse' } satisfies Meta;

/** `number` chooses the horse. It has the same coat and silks as that horse in the race. */
export const Default: StoryObj = { args: { number: 2 } };

/** There are ten horses. `--hedge-color-silk-1` to `-10` set their racing colours. */
export const EveryHorse: StoryObj = {
  parameters: { controls: { include: ['pose', 'backed'] } },
  render: (args) => html`
    <div class="row">
      ${range(10).map((index) => html`<hedge-horse number=${index + 1} ${attributes(args)}></hedge-horse>`)}
    </div>
  `,
};

/** `pose` chooses what the horse is doing. The default is `gallop`. */
export const EveryPose: StoryObj = {
  args: { number: 3 },
  parameters: { controls: { include: ['number', 'backed'] } },
  render: (args) => html`
    <div class="row">
      ${['stand', 'gallop', 'jump', 'stumble', 'victory'].map(
        (pose) => html`<hedge-horse pose=${pose} ${attributes(args)}></hedge-horse>`,
      )}
    </div>
  `,
};

/** `backed` adds the gold marks of a horse that the player has a bet on. */
export const Backed: StoryObj = { args: { number: 4, backed: true } };
