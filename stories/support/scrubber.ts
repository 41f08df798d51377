import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Sequence } from '../../src/timing/sequence.js';
import { BOARDS, HANDS } from './deals.js';

/** Each step has the hands and board before it, and then the hands and board after it. */
const STEPS = {
  deal: [
    { hands: '', board: '' },
    { hands: HANDS, board: '' },
  ],
  flop: [
    { hands: HANDS, board: '' },
    { hands: HANDS, board: BOARDS.flop },
  ],
  turn: [
    { hands: HANDS, board: BOARDS.flop },
    { hands: HANDS, board: BOARDS.turn },
  ],
  river: [
    { hands: HANDS, board: BOARDS.turn },
    { hands: HANDS, board: BOARDS.river },
  ],
} as const;
type Step = keyof typeof STEPS;

/** Starts a step inside a paused provider, and seeks its animations to the slider's time. */
class Scrubber extends LitElement {
  static override properties = { step: { state: true }, time: { state: true } };
  declare step: Step;
  declare time: number;
  #sequences: Sequence[] = [];

  constructor() {
    super();
    this.step = 'deal';
    this.time = 1000;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('step')) void this.#start();
    for (const sequence of this.#sequences) sequence.seek(this.time);
  }

  protected override render(): TemplateResult {
    const [{ hands, board }] = STEPS[this.step];
    const length = Math.floor(Math.max(0, ...this.#sequences.map((each) => each.length)));
    const views = html`
      <hedge-provider class="stack" storage="none" motion="full" paused>
        <hedge-fence-track hands=${hands} board=${board}></hedge-fence-track>
        <hedge-table hands=${hands}></hedge-table>
      </hedge-provider>
    `;
    return html`
      <div class="stack">
        <div class="row">
          <select aria-label="Step" @change=${this.#chooseStep}>
            ${Object.keys(STEPS).map((step) => html`<option>${step}</option>`)}
          </select>
          <input
            type="range"
            aria-label="Time"
            max=${length}
            .value=${String(Math.min(this.time, length))}
            @input=${this.#seek}
          />
          <output dir="ltr">${Math.min(this.time, length)} of ${length} ms</output>
        </div>
        ${keyed(this.step, views)}
      </div>
    `;
  }

  async #start(): Promise<void> {
    const [, { hands, board }] = STEPS[this.step];
    const track = this.querySelector('hedge-fence-track')!;
    const table = this.querySelector('hedge-table')!;
    await Promise.all([track.updateComplete, table.updateComplete]);
    track.hands = table.hands = hands;
    track.board = board;
    await Promise.all([track.updateComplete, table.updateComplete]);
    this.#sequences = [track, table].flatMap(({ timeline }) => timeline.sequence ?? []);
    this.requestUpdate();
  }

  #chooseStep(event: Event): void {
    this.step = (event.target as HTMLSelectElement).value as Step;
  }

  #seek(event: Event): void {
    this.time = (event.target as HTMLInputElement).valueAsNumber;
  }
}

export function scrubber(): TemplateResult {
  if (!customElements.get('story-scrubber')) customElements.define('story-scrubber', Scrubber);
  return html`<story-scrubber></story-scrubber>`;
}
