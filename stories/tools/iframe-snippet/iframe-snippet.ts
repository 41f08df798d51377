import { css, html, LitElement, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { copyBox } from '../copy-box.js';
import { toolStyles } from '../tool.styles.js';
import { GAME_FIELDS, LOOK_FIELDS, type Field } from './fields.js';
import { addressOf, snippetOf } from './snippet.js';

/** Storybook serves dist in this folder. */
const PREVIEW_PAGE = 'files/embed.html';

const FRAME_DEFAULTS = { page: '/hedge-elements/embed.html', title: 'Poker race', height: '560' };

function renderField({ name, help, example, choices, isFlag }: Field): TemplateResult {
  const control = choices
    ? html`<select name=${name}>
        <option value="">Default</option>
        ${choices.map((choice) => html`<option>${choice}</option>`)}
      </select>`
    : isFlag
      ? html`<input name=${name} type="checkbox" value="true" />`
      : html`<input name=${name} placeholder=${ifDefined(example)} />`;
  return html`<label>${name} ${control} <small>${help}</small></label>`;
}

/** A form that writes an `<iframe>` for dist/embed.html, and shows that frame. */
export class IframeSnippetElement extends LitElement {
  static override styles = [
    toolStyles,
    css`
      .preview {
        display: grid;
        gap: 12px;
      }
      form {
        max-height: calc(100vh - 48px);
        overflow: auto;
      }
    `,
  ];

  #frame = FRAME_DEFAULTS;
  #options: [string, string][] = [];
  #previewAddress = PREVIEW_PAGE;

  protected override render(): TemplateResult {
    const { page, title, height } = this.#frame;
    return html`
      <div class="preview" lang="en" dir="ltr">
        <iframe title="Preview" src=${this.#previewAddress} height=${height}></iframe>
        ${copyBox('HTML', snippetOf(addressOf(page, this.#options), title, height), 4)}
      </div>
      <form
        lang="en"
        dir="ltr"
        @input=${this.#readForm}
        @change=${this.#showPreview}
        @submit=${(event: Event) => event.preventDefault()}
      >
        <fieldset>
          <legend>The frame</legend>
          <label
            >Address <input name="page" value=${FRAME_DEFAULTS.page} />
            <small>Copy the dist folder to your server. Give the address of its embed.html.</small>
          </label>
          <label
            >Title <input name="title" value=${FRAME_DEFAULTS.title} />
            <small>Screen readers announce the frame by this name.</small>
          </label>
          <label
            >Height in pixels
            <input name="height" type="number" min="300" value=${FRAME_DEFAULTS.height} />
            <small>Use at least 480, so that the game also fits on a phone.</small>
          </label>
        </fieldset>
        <fieldset>
          <legend>Language and look</legend>
          ${LOOK_FIELDS.map(renderField)}
        </fieldset>
        <fieldset>
          <legend>The game</legend>
          ${GAME_FIELDS.map(renderField)}
        </fieldset>
      </form>
    `;
  }

  #readForm(event: Event): void {
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const valueOf = (name: string): string => (data.get(name) as string | null)?.trim() ?? '';
    this.#frame = {
      page: valueOf('page') || FRAME_DEFAULTS.page,
      title: valueOf('title') || FRAME_DEFAULTS.title,
      height: valueOf('height') || FRAME_DEFAULTS.height,
    };
    this.#options = [...LOOK_FIELDS, ...GAME_FIELDS].map(({ name }) => [name, valueOf(name)]);
    this.requestUpdate();
  }

  /** The frame loads again only when a field is finished, not at every key. */
  #showPreview(event: Event): void {
    this.#readForm(event);
    this.#previewAddress = addressOf(PREVIEW_PAGE, this.#options);
  }
}
