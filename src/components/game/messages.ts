import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** Made when drawn, so that it follows a change of language. */
export type Phrase = () => string;

/** What a game has to tell its player: on screen, and through one live region. */
export class Messages {
  /** A refusal or a fault, shown until the player does something that works. */
  notice: Phrase | undefined;

  readonly #host: ReactiveControllerHost;
  #spoken = '';
  #count = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  announce(text: string): void {
    this.#spoken = text;
    this.#count++;
    this.#host.requestUpdate();
  }

  warn(notice: Phrase): void {
    this.notice = notice;
    this.announce(notice());
  }

  clear(): void {
    this.notice = undefined;
    this.#host.requestUpdate();
  }

  /** A new node each time, so that the same words twice are heard twice. */
  renderLiveRegion(): TemplateResult {
    return html`<p class="unseen" role="status">
      ${keyed(this.#count, html`<span>${this.#spoken}</span>`)}
    </p>`;
  }
}
