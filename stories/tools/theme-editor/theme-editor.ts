import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { TOKEN_DEFAULTS } from '../../../src/theme/token-defaults.js';
import { copyBox } from '../copy-box.js';
import { SKINS } from '../skins.js';
import { toolStyles } from '../tool.styles.js';
import { measureContrasts, type Contrast } from './contrast-check.js';
import { playToFlop, PREVIEW_PAGE, readToken, showTheme } from './preview.js';
import { editorStyles } from './theme-editor.styles.js';
import { cssOf, slottedHtmlOf, type Picture, type Theme } from './theme.js';

const COLOR_PREFIX = '--hedge-color-';
const COLORS = Object.keys(TOKEN_DEFAULTS)
  .filter((token) => token.startsWith(COLOR_PREFIX))
  .map((token) => token.slice(COLOR_PREFIX.length));
const COLOR_GROUPS = {
  Colours: COLORS.filter((name) => !/^(chip|silk)-/.test(name)),
  Chips: COLORS.filter((name) => name.startsWith('chip-')),
  'Racing colours': COLORS.filter((name) => name.startsWith('silk-')),
};
const PICTURES = { 'card-back': 'Card back', logo: 'Logo', banner: 'Banner' };
const SCHEMES = { light: 'Light', dark: 'Dark', 'light dark': 'As on the player’s device' };
const FONTS = ['system-ui, sans-serif', 'Georgia, serif', 'ui-rounded, sans-serif', 'monospace'];

/** The list shows every contrast that fails, and at least this many. */
const LEAST_LISTED = 3;
/** The contrasts are measured once a picker or the game has been still for this long. */
const MEASURE_DELAY_MS = 150;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
const fails = ({ ratio, least }: Contrast): boolean => ratio < least;

function renderContrast(contrast: Contrast): TemplateResult {
  // The ratio is rounded down, so that a failing 4.49 is never shown as 4.5.
  const ratio = Math.floor(10 * contrast.ratio) / 10;
  return html`<li class=${fails(contrast) ? 'fails' : ''}>
    <b>${fails(contrast) ? 'Fails' : 'Passes'}</b> ${contrast.name}: ${ratio}:1, and needs
    ${contrast.least}:1
  </li>`;
}

/** Lets a designer restyle a game, and shows the CSS and HTML to copy to a page. */
export class ThemeEditorElement extends LitElement implements Theme {
  static override styles = [toolStyles, editorStyles];
  static override properties = { skin: {}, scheme: {} };

  declare skin: string;
  declare scheme: string;
  readonly tokens = new Map<string, string>();
  readonly pictures = new Map<string, Picture>();

  /** The preview's document, once its game is ready. */
  #page: Document | undefined;
  #contrasts: Contrast[] = [];
  /** The timer of the measurement that is due or running. It is 0 while the list is up to date. */
  #measurement = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('skin') || changed.has('scheme')) this.#showTheme();
  }

  protected override render(): TemplateResult {
    const listed = Math.max(LEAST_LISTED, this.#contrasts.filter(fails).length);
    return html`
      <div class="preview" lang="en" dir="ltr">
        <iframe title="Preview" .srcdoc=${PREVIEW_PAGE} @load=${this.#startPreview}></iframe>
        <h2>Contrast</h2>
        <p>Each text in the game is measured against its background. These are the weakest.</p>
        <ul aria-label="Contrasts" aria-busy=${!this.#page || this.#measurement !== 0}>
          ${this.#contrasts.slice(0, listed).map(renderContrast)}
        </ul>
      </div>
      <form lang="en" dir="ltr" @submit=${(event: Event) => event.preventDefault()}>
        ${this.#renderStart()}
        ${Object.entries(COLOR_GROUPS).map(
          ([title, names]) =>
            html`<fieldset>
              <legend>${title}</legend>
              ${names.map((name) => this.#renderColor(name))}
            </fieldset>`,
        )}
        ${this.#renderShapes()} ${copyBox('CSS', cssOf(this), 8)}
        ${copyBox('HTML', `<hedge-game>\n${slottedHtmlOf(this)}</hedge-game>`, 4)}
      </form>
    `;
  }

  #renderStart(): TemplateResult {
    return html`<fieldset>
      <legend>Start from</legend>
      <label
        >Skin
        <select name="skin" @input=${(event: Event) => (this.skin = valueOf(event))}>
          ${['default', ...Object.keys(SKINS)].map(
            (skin) => html`<option .selected=${skin === this.skin}>${skin}</option>`,
          )}
        </select>
      </label>
      <label
        >Colour scheme
        <select
          name="scheme"
          ?disabled=${this.skin in SKINS}
          @input=${(event: Event) => (this.scheme = valueOf(event))}
        >
          ${Object.entries(SCHEMES).map(
            ([value, title]) =>
              html`<option value=${value} .selected=${value === this.scheme}>${title}</option>`,
          )}
        </select>
      </label>
      <button type="button" name="start-again" @click=${this.#startAgain}>Start again</button>
    </fieldset>`;
  }

  #renderColor(name: string): TemplateResult {
    const token = COLOR_PREFIX + name;
    return html`<label class="swatch">
      <input
        type="color"
        name=${name}
        .value=${live(this.#page ? readToken(this.#page, token) : '#000000')}
        @input=${(event: Event) => this.#choose(token, valueOf(event))}
      />${name}
    </label>`;
  }

  #renderShapes(): TemplateResult {
    const radius = this.#page ? parseFloat(readToken(this.#page, '--hedge-radius')) : 0;
    return html`<fieldset>
      <legend>Type, corners and pictures</legend>
      <label>Font <input name="font" list="fonts" @input=${this.#chooseFont} /></label>
      <datalist id="fonts">${FONTS.map((font) => html`<option value=${font}></option>`)}</datalist>
      <label
        >Radius
        <input
          name="radius"
          type="range"
          max="32"
          .value=${live(`${radius}`)}
          @input=${(event: Event) => this.#choose('--hedge-radius', `${valueOf(event)}px`)}
        />
      </label>
      ${Object.entries(PICTURES).map(
        ([name, title]) =>
          html`<label
            >${title}
            <input
              name="${name}-image"
              type="file"
              accept="image/*"
              @change=${(event: Event) => this.#choosePicture(name, (event.target as HTMLInputElement).files?.[0])}
          /></label>`,
      )}
    </fieldset>`;
  }

  async #startPreview(event: Event): Promise<void> {
    const frame = event.target as HTMLIFrameElement;
    const page = frame.contentDocument!;
    showTheme(page, this);
    new ResizeObserver(() => (frame.height = `${page.body.offsetHeight}`)).observe(page.body);
    await playToFlop(page);
    this.#page = page;
    // Playing in the preview shows other texts, such as a win.
    page.addEventListener('hedge-state-change', () => this.#measureSoon());
    this.#showTheme();
  }

  #choose(token: string, value: string): void {
    if (value) this.tokens.set(token, value);
    else this.tokens.delete(token);
    this.#showTheme();
  }

  /** Text that is not a list of fonts would break the rest of the CSS, so it is left out. */
  #chooseFont(event: Event): void {
    const input = event.target as HTMLInputElement;
    const font = input.value.trim().replace(/;$/, '');
    const hasOpenQuote = /["']/.test(font.replace(/"[^"]*"|'[^']*'/g, ''));
    const isValid =
      ['', '0'].includes(font) || (!hasOpenQuote && CSS.supports('font-family', font));
    input.setCustomValidity(isValid ? '' : 'Write a list of fonts, such as: "Open Sans", serif');
    input.reportValidity();
    this.#choose('--hedge-font', isValid ? font : '');
  }

  #choosePicture(name: string, file?: File): void {
    URL.revokeObjectURL(this.pictures.get(name)?.url ?? '');
    if (file) this.pictures.set(name, { name: file.name, url: URL.createObjectURL(file) });
    else this.pictures.delete(name);
    this.#showTheme();
  }

  #startAgain(): void {
    const typed = this.renderRoot.querySelectorAll<HTMLInputElement>('[name=font], [type=file]');
    for (const input of typed) input.value = '';
    for (const name of this.pictures.keys()) this.#choosePicture(name);
    this.tokens.clear();
    this.#showTheme();
  }

  #showTheme(): void {
    if (!this.#page) return;
    showTheme(this.#page, this);
    this.#measureSoon();
  }

  #measureSoon(): void {
    clearTimeout(this.#measurement);
    const measurement = window.setTimeout(async () => {
      const contrasts = await measureContrasts(this.#page!.querySelector('hedge-game')!);
      if (measurement !== this.#measurement) return;
      this.#contrasts = contrasts;
      this.#measurement = 0;
      this.requestUpdate();
    }, MEASURE_DELAY_MS);
    this.#measurement = measurement;
    this.requestUpdate();
  }
}
