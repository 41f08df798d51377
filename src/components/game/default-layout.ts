import { html, nothing, type TemplateResult } from 'lit';
import { cssVariables } from '../../templates/css-variables.js';
import { EVERY_PART } from '../../templates/part-names.js';
import type { ActionBar } from './action-bar.js';
import type { OwnContent } from './content-observer.js';

export interface LayoutOptions {
  readonly view: 'race' | 'table';
  /**
   * What sets the layout's height. `contain` uses the box from the page's CSS. The others use the
   * layout's width, and `in-window` also limits it to the window's height.
   */
  readonly sizing: 'contain' | 'in-window' | 'in-frame';
  readonly label: string;
  readonly seats: number;
  /** Which bars the page has replaced with its own. */
  readonly own: OwnContent;
  readonly actionBar: ActionBar;
  /**
   * How many of the layout's pieces to render. The layout stays invisible until it has all of them.
   */
  readonly pieces: number;
}

/** Renders one piece. `isNewest` is true if no later piece has been rendered yet. */
type Piece = (options: LayoutOptions, isNewest: boolean) => unknown;

/** The `data-fill` attribute makes a tag fill the box that it is given. */
const raceOrBoard: Piece = ({ view }, isNewest) =>
  view === 'race'
    ? html`<hedge-fence-track
        class="stage"
        data-fill
        .omitsScenery=${isNewest}
        exportparts=${EVERY_PART}
        ><slot name="banner" slot="banner"></slot
      ></hedge-fence-track>`
    : html`<div class="stage felt" part="felt">
        <hedge-board exportparts=${EVERY_PART}></hedge-board>
      </div>`;

const topBar: Piece = ({ own }) =>
  own.topBar
    ? html`<slot name="top-bar"></slot>`
    : html`<div class="top" part="top-bar">
        <hedge-balance data-fill exportparts=${EVERY_PART}></hedge-balance>
        <div class="toolbar"><slot name="toolbar"></slot></div>
        <hedge-settings exportparts=${EVERY_PART}
          ><slot name="help" slot="help"></slot
        ></hedge-settings>
      </div>`;

const controls: Piece = ({ own }) =>
  own.controls
    ? html`<slot name="controls"></slot>`
    : html`<div class="controls" part="controls">
        <hedge-chip-rack data-fill exportparts=${EVERY_PART}></hedge-chip-rack>
        <hedge-run-button data-fill exportparts=${EVERY_PART}></hedge-run-button>
      </div>`;

const PIECES: readonly Piece[] = [
  topBar,
  raceOrBoard,
  // The race's scenery takes long to draw, so this empty piece gives it a separate task.
  () => nothing,
  ({ actionBar }) =>
    html`<hedge-table data-fill ?inert=${actionBar.isOpen} exportparts=${EVERY_PART}>
      <div class="heading">
        <div class="logo"><slot name="logo"></slot></div>
        <hedge-message exportparts=${EVERY_PART}></hedge-message>
      </div>
    </hedge-table>`,
  (options) => html`${options.actionBar.render()}${controls(options, true)}`,
];

export const LAYOUT_PIECES = PIECES.length;

/** Renders the whole game from the same tags that a page would use in its own layout. */
export function defaultLayout(options: LayoutOptions): TemplateResult {
  const { view, sizing, label, seats, own, pieces } = options;
  // The frame takes focus on a click, so that keyboard shortcuts work after a click on the felt.
  return html`<div class="place ${sizing} ${pieces < LAYOUT_PIECES ? 'unfinished' : ''}">
    <div class="frame" part="frame" role="group" aria-label=${label} tabindex="-1">
      <div
        class="layout ${view}"
        data-seats=${seats}
        ?data-own-top-bar=${own.topBar}
        ?data-own-controls=${own.controls}
        ${cssVariables({ seats })}
      >
        ${PIECES.slice(0, pieces).map((piece, index) => piece(options, index === pieces - 1))}
      </div>
    </div>
  </div>`;
}
