import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { animateInStep, watchSpeed, type SpeedState } from '../src/entry-points/timing.js';
import { attributes } from './support/element.js';
import { overToolbar } from './support/play.js';

/** An example of a site's own element. It uses only `watchSpeed` and `animateInStep`. */
class PaceMeter extends LitElement {
  static override styles = css`
    .bar {
      height: 8px;
      margin-block: 4px;
      border-radius: 4px;
      background: crimson;
      transform-origin: left;
    }
  `;

  #speed: SpeedState | undefined;
  #stop: (() => void) | undefined;
  #sweep: Animation | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stop = watchSpeed(this, (speed) => {
      this.#speed = speed;
      this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#sweep?.cancel();
  }

  protected override render(): TemplateResult {
    const { paused, timeScale = 1, motion } = this.#speed ?? {};
    return html`<button @click=${this.#start}>Count down 8 s</button>
      ${paused ? 'Paused' : `${Math.round(100 / timeScale)}% pace`}, ${motion} motion
      <div class="bar"></div>`;
  }

  #start(): void {
    const bar = this.renderRoot.querySelector('.bar')!;
    this.#sweep?.cancel();
    this.#sweep = animateInStep(bar, { scale: ['1 1', '0 1'] }, 8000);
  }
}
if (!customElements.get('pace-meter')) customElements.define('pace-meter', PaceMeter);

export default {
  title: 'Game/Your own element',
  component: 'hedge-provider',
  tags: ['!autodocs'],
  args: { storage: 'none' },
  parameters: { controls: { include: ['paused', 'fast-play', 'game-speed', 'motion', 'mode'] } },
  render: (args, context) => html`
    <hedge-provider ${attributes(overToolbar(args, context))}>
      <div class="stack">
        <div class="row">
          <hedge-fast-play-toggle></hedge-fast-play-toggle>
          <hedge-speed-slider></hedge-speed-slider>
        </div>
        <pace-meter></pace-meter>
        <hedge-game></hedge-game>
      </div>
    </hedge-provider>
  `,
} satisfies Meta;

/** Start the countdown, then move the slider or set `paused`. The bar follows the game's speed. */
export const InStep: StoryObj = {};
