import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { silkStyles } from '../../src/theme/silks.js';
import { baseStyles } from '../../src/theme/tokens.js';
import { contrast, hexOf } from './colors.js';
import { editorStyles } from './theme-editor.styles.js';

const COLORS = [
  'accent',
  'surface',
  'text',
  'felt',
  'rail',
  'price',
  'card-back',
  'sky',
  'grass',
  'dirt',
];
const SILKS = Array.from({ length: 10 }, (_, index) => `silk-${index + 1}`);
const FONTS = ['system-ui, sans-serif', 'Georgia, serif', 'ui-rounded, sans-serif', 'monospace'];

/** The contrasts that a theme must meet. Other text switches between black and white by itself. */
const CONTRASTS = [
  { name: 'Text on the surface', ink: 'text', ground: 'surface', least: 4.5 },
  { name: 'Switches and focus rings on the surface', ink: 'accent', ground: 'surface', least: 3 },
];

const tokenOf = (color: string): string => `--hedge-color-${color}`;
const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Lets a designer restyle the game inside it, and shows the CSS and HTML to copy to a page. */
export class ThemeEditorElement extends LitElement {
  static override styles = [baseStyles, silkStyles, editorStyles];
  static override properties = { base: {} };

  /** The name of the toolbar's theme. When it changes, the editor reads the base colours again. */
  declare base: string;

  /** The colours of the toolbar's theme, by name. */
  #baseColors: Record<string, string> = {};
  /** The values that the designer has chosen, by CSS variable. */
  readonly #tokens = new Map<string, string>();
  /** The pictures that the designer has chosen. The key is `card-back` or the name of a slot. */
  readonly #pictures = new Map<string, { name: string; url: string }>();
  #copied = '';

  get #css(): string {
    const tokens = new Map(this.#tokens);
    const back = this.#pictures.get('card-back');
    if (back) tokens.set('--hedge-card-back-image', `url(${JSON.stringify(back.name)})`);
    const lines = [...tokens].map(([token, value]) => `  ${token}: ${value};\n`);
    return `hedge-game {\n${lines.join('')}}\n`;
  }

  get #markup(): string {
    const images = [...this.querySelectorAll('img')].map(({ slot }) => {
      const src = encodeURIComponent(this.#pictures.get(slot)?.name ?? '');
      return `  <img slot="${slot}" src="${src}" alt="" />\n`;
    });
    return `<hedge-game>\n${images.join('')}</hedge-game>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('base')) return;
    const probe = this.renderRoot.appendChild(document.createElement('i'));
    for (const name of COLORS) this.#baseColors[name] = hexOf(`var(--_${name})`, probe);
    SILKS.forEach((name, index) => {
      probe.dataset.silk = `${index}`;
      this.#baseColors[name] = hexOf('var(--_silk)', probe);
    });
    probe.remove();
  }

  protected override render(): TemplateResult {
    const radius = parseFloat(
      this.#tokens.get('--hedge-radius') ?? getComputedStyle(this).getPropertyValue('--_radius'),
    );
    return html`
      <div class="preview">
        <slot></slot>
        <ul lang="en" dir="ltr" aria-label="Contrasts">
          ${CONTRASTS.map((pair) => this.#renderContrast(pair))}
        </ul>
      </div>
      <form
        lang="en"
        dir="ltr"
        @reset=${this.#reset}
        @submit=${(event: Event) => event.preventDefault()}
      >
        <fieldset>
          <legend>Colours</legend>
          ${COLORS.map((name) => this.#renderColor(name))}
        </fieldset>
        <fieldset>
          <legend>Racing colours</legend>
          ${SILKS.map((name) => this.#renderColor(name))}
        </fieldset>
        <fieldset>
          <legend>Type, corners and pictures</legend>
          <label
            >Font
            <input
              name="font"
              list="fonts"
              placeholder="The page’s"
              @input=${(event: Event) => this.#choose('--hedge-font', valueOf(event))}
            />
          </label>
          <datalist id="fonts">
            ${FONTS.map((font) => html`<option value=${font}></option>`)}
          </datalist>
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
          ${['card-back', 'logo', 'banner'].map(
            (name) =>
              html`<label
                >${name}
                <input
                  name="${name}-image"
                  type="file"
                  accept="image/*"
                  @change=${(event: Event) => this.#choosePicture(name, (event.target as HTMLInputElement).files?.[0])}
              /></label>`,
          )}
        </fieldset>
        <fieldset>
          <legend>For your page</legend>
          <textarea aria-label="CSS" rows="7" readonly .value=${live(this.#css)}></textarea>
          <textarea aria-label="HTML" rows="4" readonly .value=${live(this.#markup)}></textarea>
          <button type="button" @click=${this.#copy}>Copy the CSS</button>
          <button type="reset">Start again</button>
          <span role="status">${this.#copied}</span>
        </fieldset>
      </form>
    `;
  }

  #colorOf(name: string): string {
    return this.#tokens.get(tokenOf(name)) ?? this.#baseColors[name]!;
  }

  #renderColor(name: string): TemplateResult {
    const choose = (event: Event): void => this.#choose(tokenOf(name), valueOf(event));
    return html`<label class="swatch">
      <input
        type="color"
        name=${name}
        .defaultValue=${this.#baseColors[name]!}
        .value=${live(this.#colorOf(name))}
        @input=${choose}
      />${name}
    </label>`;
  }

  #renderContrast({ name, ink, ground, least }: (typeof CONTRASTS)[number]): TemplateResult {
    // The ratio is rounded down, so that a failing 4.49 is never shown as 4.5.
    const ratio = Math.floor(10 * contrast(this.#colorOf(ink), this.#colorOf(ground))) / 10;
    const fails = ratio < least;
    return html`<li class=${fails ? 'fails' : ''}>
      <b>${fails ? 'Fails' : 'Passes'}</b> ${name}: ${ratio}:1, and needs ${least}:1
    </li>`;
  }

  #choose(token: string, value: string): void {
    if (value) this.#tokens.set(token, value);
    else this.#tokens.delete(token);
    this.querySelector('hedge-game')?.style.setProperty(token, value);
    this.#copied = '';
    this.requestUpdate();
  }

  #choosePicture(name: string, file?: File): void {
    URL.revokeObjectURL(this.#pictures.get(name)?.url ?? '');
    const url = file && URL.createObjectURL(file);
    if (url) this.#pictures.set(name, { name: file.name, url });
    else this.#pictures.delete(name);

    this.querySelector(`img[slot=${name}]`)?.remove();
    if (name === 'card-back') this.#choose('--hedge-card-back-image', url ? `url(${url})` : '');
    else if (url) {
      this.querySelector('hedge-game')?.append(
        Object.assign(new Image(), { slot: name, src: url, alt: '' }),
      );
    }
    this.requestUpdate();
  }

  #reset(): void {
    for (const name of this.#pictures.keys()) this.#choosePicture(name);
    for (const token of this.#tokens.keys()) this.#choose(token, '');
    // The form resets its fields after this event, so the render has to wait until then.
    setTimeout(() => this.requestUpdate());
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#css);
      this.#copied = 'Copied.';
    } catch {
      this.renderRoot.querySelector('textarea')?.select();
      this.#copied = 'This page may not use the clipboard. The CSS is selected for you to copy.';
    }
    this.requestUpdate();
  }
}
