import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { zoomOf } from '../../browser/zoom.js';
import { freshText } from '../../templates/fresh-text.js';

const MARGIN = 8;

const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(value, max));

/**
 * Shows a refusal in a layout that has no `<hedge-message>`, next to what the player last pressed.
 */
export class FloatingNotice implements ReactiveController {
  readonly #host: ReactiveElement;
  #pressed: Element | undefined;
  #placedFor: object | undefined;
  #notice: object | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    const onPress = (event: Event): void => {
      this.#pressed = event.composedPath()[0] as Element;
    };
    for (const type of ['click', 'keydown']) host.addEventListener(type, onPress, true);
  }

  /** The notice is positioned again whenever `notice` is a new object. */
  render(notice: object | undefined, text: string): unknown {
    this.#notice = notice;
    return notice
      ? html`<p class="message notice" part="message refusal">${freshText(text)}</p>`
      : nothing;
  }

  hostUpdated(): void {
    if (this.#notice === this.#placedFor) return;
    this.#placedFor = this.#notice;
    const element = this.#host.renderRoot.querySelector<HTMLElement>('.notice');
    const view = this.#host.ownerDocument.defaultView;
    if (!element || !view) return;
    element.style.translate = '';
    const box = element.getBoundingClientRect();
    const near = (this.#pressed?.isConnected ? this.#pressed : this.#host).getBoundingClientRect();
    const centred = near.left + (near.width - box.width) / 2;
    const left = clamp(centred, MARGIN, view.innerWidth - box.width - MARGIN);
    const top = clamp(
      near.top - box.height - MARGIN,
      MARGIN,
      view.innerHeight - box.height - MARGIN,
    );
    const zoom = zoomOf(element);
    element.style.translate = `${(left - box.left) / zoom}px ${(top - box.top) / zoom}px`;
  }
}
