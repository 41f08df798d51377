import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import styles from './own-layout.css?raw';
import { playTo } from './support/play.js';

/**
 * Put the pieces that you want inside the game, and they replace the default layout.
 * [Composing](./?path=/docs/manual-composing--docs) lists the pieces.
 */
export default { title: 'Game/Own layout' } satisfies Meta;

/** The tags work at any depth inside `<hedge-game>`, so your own HTML and CSS decide the layout. */
export const OwnLayout: StoryObj = {
  render: () => html`
    <hedge-game hand-count="4" currency="EUR" seed="own layout">
      <div class="racecard">
        <header>
          <h2>The 3:30 Handicap</h2>
          <hedge-fast-play-toggle></hedge-fast-play-toggle>
          <hedge-speed-slider></hedge-speed-slider>
          <hedge-settings></hedge-settings>
        </header>
        <hedge-fence-track></hedge-fence-track>
        <div class="runners">
          <hedge-hand index="0"></hedge-hand>
          <hedge-hand index="1"></hedge-hand>
          <hedge-hand index="2"></hedge-hand>
          <hedge-hand index="3"></hedge-hand>
        </div>
        <footer>
          <hedge-chip-rack></hedge-chip-rack>
          <hedge-balance></hedge-balance>
          <hedge-run-button></hedge-run-button>
        </footer>
      </div>
    </hedge-game>
    <style>
      ${styles}
    </style>
  `,
  play: playTo('flop', { hole: [100] }),
};
