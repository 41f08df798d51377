import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { provide } from '../../context/context.js';
import { speedContextKey } from '../../context/speed-context.js';
import { publishSpeed } from '../../controllers/speed-variables.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { emitInOrder } from '../../events/events.js';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import { SettingsStore } from '../../settings/settings-store.js';
import { parseSettings, type Settings } from '../../settings/settings.js';
import { MOTIONS, type Motion } from '../../timing/playback.js';
import { locksOf, MODES, parseGameSpeed, parseMinSpeed } from '../../timing/speed.js';
import type { Mode, ResolvedSpeed } from '../../timing/speed.js';

/**
 * Elements use the nearest provider, across shadow roots; with none they share a page default.
 * Locks, `paused` and `motion` pass down to nested providers.
 *
 * @tag hedge-provider
 * @summary Owns the speed context and the player's settings.
 * @slot - The elements that share this context.
 * @fires {CustomEvent<ResolvedSpeed>} hedge-speed-change - The resolved speed or a lock changed.
 * @fires {CustomEvent<Settings>} hedge-settings-change - The player chose a setting.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty --hedge-time-scale - Read only: real duration over authored duration.
 * @cssproperty --hedge-play-state - Read only: `running` or `paused`, for `animation-play-state`.
 */
export class HedgeProvider extends HedgeElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /** @internal */
  static override defaultSpeedContext = undefined;

  readonly #speedContext = new SettingsStore(
    (type, detail) => emitInOrder(this, type, detail),
    false,
  );

  /** Whose settings these are. Providers and tabs on one profile stay in step. */
  @parsedProperty({ parse: parseText }) profile: string = 'default';

  /** `none` saves nothing, for a host that keeps settings in its own accounts. */
  @parsedProperty({ parse: oneOf('local', 'none') })
  storage: 'local' | 'none' = 'local';

  /** Multiplayer and ranked force 100%. An unknown mode locks as ranked does. */
  @parsedProperty({ parse: oneOf(...MODES), ifRefused: 'ranked' }) mode: Mode = 'solo';

  /** The slowest game speed allowed in tournament mode, as a percentage. */
  @parsedProperty({ parse: parseMinSpeed })
  tournamentMinSpeed: number = 100;

  /** Forces Fast Play off, and leaves the player's saved choice alone. */
  @parsedProperty({ parse: parseFlag, reflect: true })
  noFastPlay: boolean = false;

  /** `auto` follows the device, `reduced` cross-fades, and `none` ends every sequence at once. */
  @parsedProperty({ parse: oneOf(...MOTIONS) }) motion: Motion = 'auto';

  /** Freezes every running sequence on its frame. */
  @parsedProperty({ parse: parseFlag, reflect: true }) paused: boolean = false;

  constructor() {
    super();
    provide(this, speedContextKey, this.#speedContext);
    publishSpeed(this, () => this.#speedContext);
    let leave: (() => void) | undefined;
    this.addController({
      hostConnected: () => (leave = this.#speedContext.changes.add(() => this.requestUpdate())),
      hostDisconnected: () => leave?.(),
    });
  }

  /** Sets Fast Play without saving it. At start-up a saved choice wins. */
  @parsedProperty({ parse: parseFlag })
  get fastPlay(): boolean {
    return this.#speedContext.settings.fastPlay;
  }
  set fastPlay(value: boolean) {
    this.#speedContext.preset('fastPlay', value);
  }

  /** Sets the game speed, from 50 to 100, without saving it. At start-up a saved choice wins. */
  @parsedProperty({ parse: parseGameSpeed })
  get gameSpeed(): number {
    return this.#speedContext.settings.gameSpeed;
  }
  set gameSpeed(value: number) {
    this.#speedContext.preset('gameSpeed', value);
  }

  /** The speed in force, after locks. */
  get resolved(): ResolvedSpeed {
    return this.#current.resolved;
  }

  /** The player's choices, before any lock. */
  get settings(): Settings {
    return this.#current.settings;
  }

  /** Chooses and saves the given settings, as a control would. Throws `HedgeError` on a bad one. */
  updateSettings(partial: Partial<Settings>): void {
    this.#current.choose(parseSettings(partial));
  }

  /**
   * A lock holds from the moment it is set, here or further out.
   * @internal
   */
  override requestUpdate(...change: Parameters<HedgeElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    if (this.hasUpdated) this.#configure();
  }

  protected override willUpdate(): void {
    this.#configure();
  }

  protected override updated(changed: PropertyValues): void {
    this.#speedContext.announceSpeed();
    super.updated(changed);
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }

  /** The context, started early if it is asked for before the first update. */
  get #current(): SettingsStore {
    if (!this.hasUpdated) this.#configure();
    return this.#speedContext;
  }

  #configure(): void {
    const outer = this.speedContext;
    this.#speedContext.configure({
      profile: this.storage === 'none' ? null : this.profile || 'default',
      locks: locksOf(this, outer.locks),
      motion: this.motion === 'auto' ? outer.motion : this.motion,
      paused: this.paused || outer.paused,
    });
  }
}
