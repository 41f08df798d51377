import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { FIXED_DEAL } from './support/deals.js';
import { element } from './support/element.js';
import { playTo } from './support/play.js';
import './tokens.css';

const COLOURS = ['accent', 'surface', 'text', 'felt', 'grass', 'card-back'];

export default {
  title: 'Guides/Tokens',
  tags: ['!autodocs'],
  argTypes: {
    ...Object.fromEntries(COLOURS.map((name) => [`--hedge-color-${name}`, { control: 'color' }])),
    '--hedge-font': { control: 'text' },
    '--hedge-radius': { control: 'text' },
  },
} satisfies Meta;

/** Set any token in the controls, or pick a theme in the toolbar. */
export const Tokens: StoryObj = {
  // Inside a game, the swatches inherit the values that it resolved, defaults included.
  render: (tokens) => html`
    <div class="stack" style=${styleMap(tokens)}>
      ${element('hedge-game', FIXED_DEAL)}
      <hedge-game>
        <ul class="tokens" dir="ltr">
          ${COLOURS.map(
            (name) =>
              html`<li>
                <span style="background: var(--_${name})"></span><code>--hedge-color-${name}</code>
              </li>`,
          )}
          <li><span>Aa</span><code>--hedge-font</code></li>
          <li>
            <span style="border-radius: var(--_radius) 0 0"></span><code>--hedge-radius</code>
          </li>
        </ul>
      </hedge-game>
    </div>
  `,
  play: playTo('flop', { flop: [500] }),
};
