import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { provide } from '../../context/context.js';
import { speedContextKey } from '../../context/speed-context.js';
import { publishSpeed } from '../../controllers/speed-variables.js';
import { HedgeElement } from '../../element/hedge-element.js';
import { parsedProperty } from '../../element/parsed-property.js';
import { queueEvent } from '../../events/event-queue.js';
import { emit } from '../../events/events.js';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import { SettingsStore } from '../../settings/settings-store.js';
import { parseSettings, type Settings } from '../../settings/settings.js';
import { MOTIONS, type Motion } from '../../timing/playback.js';
import { locksOf, MODES, parseGameSpeed, parseMinSpeed } from '../../timing/speed.js';
import type { Mode, ResolvedSpeed } from '../../timing/speed.js';

/**
 * Each element uses the nearest provider around it, even across shadow roots. Elements with no
 * provider share a default for the page. A provider can lock the speed, which limits what the player
 * may choose. A nested provider inherits such locks, and also `paused` and `motion`.
 *
 * @tag hedge-provider
 * @summary Holds the speed and the player's settings for the elements inside it.
 * @slot - The elements that share this speed and these settings.
 * @fires {CustomEvent<ResolvedSpeed>} hedge-speed-change - The resolved speed or a lock changed.
 * @fires {CustomEvent<Settings>} hedge-settings-change - The player chose a setting.
 * @fires {CustomEvent<ErrorDetail>} hedge-error - An attribute was refused.
 * @cssproperty --hedge-time-scale - Read only. Multiply a duration by it to follow the player's speed.
 * @cssproperty --hedge-play-state - Read only. It is `running` or `paused`, for use in `animation-play-state`.
 */
export class HedgeProvider extends HedgeElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /** @internal */
  static override defaultSpeedContext = undefined;

  readonly #store = new SettingsStore(
    (type, detail) => queueEvent(() => emit(this, type, detail)),
    false,
  );

  /**
   * The name that the settings are saved under. Providers and tabs with the same profile stay in
   * sync.
   */
  @parsedProperty({ parse: parseText }) profile: string = 'default';

  /** Where to save the settings. Use `none` if you keep them in your players' accounts instead. */
  @parsedProperty({ parse: oneOf('local', 'none') })
  storage: 'local' | 'none' = 'local';

  /**
   * The kind of play. `multiplayer` and `ranked` fix the game speed at 100%. An unknown mode is
   * treated as `ranked`.
   */
  @parsedProperty({ parse: oneOf(...MODES), ifRefused: 'ranked', parsesEmpty: true }) mode: Mode =
    'solo';

  /** The slowest game speed allowed in tournament mode, as a percentage. */
  @parsedProperty({ parse: parseMinSpeed })
  tournamentMinSpeed: number = 100;

  /** Forces Fast Play off, without changing the player's saved choice. */
  @parsedProperty({ parse: parseFlag, reflect: true })
  noFastPlay: boolean = false;

  /**
   * How much to animate. `auto` follows the device's preference, `reduced` uses cross-fades, and
   * `none` ends every animation at once.
   */
  @parsedProperty({ parse: oneOf(...MOTIONS) }) motion: Motion = 'auto';

  /** Pauses every running animation on its current frame. */
  @parsedProperty({ parse: parseFlag, reflect: true }) paused: boolean = false;

  constructor() {
    super();
    provide(this, speedContextKey, this.#store);
    publishSpeed(this, () => this.#store);
    let unsubscribe: (() => void) | undefined;
    this.addController({
      hostConnected: () => (unsubscribe = this.#store.changes.add(() => this.requestUpdate())),
      hostDisconnected: () => unsubscribe?.(),
    });
  }

  /** Sets Fast Play without saving it. When the page loads, a saved choice overrides it. */
  @parsedProperty({ parse: parseFlag })
  get fastPlay(): boolean {
    return this.#store.settings.fastPlay;
  }
  set fastPlay(value: boolean) {
    this.#store.preset('fastPlay', value);
  }

  /**
   * Sets the game speed, from 50 to 100, without saving it. When the page loads, a saved choice
   * overrides it.
   */
  @parsedProperty({ parse: parseGameSpeed })
  get gameSpeed(): number {
    return this.#store.settings.gameSpeed;
  }
  set gameSpeed(value: number) {
    this.#store.preset('gameSpeed', value);
  }

  /** The speed in effect, after any locks are applied. */
  get resolved(): ResolvedSpeed {
    return this.#configuredStore.resolved;
  }

  /** The player's choices, before any locks are applied. */
  get settings(): Settings {
    return this.#configuredStore.settings;
  }

  /**
   * Changes and saves the given settings, as the controls do. Throws a `HedgeError` if one is
   * invalid.
   */
  updateSettings(partial: Partial<Settings>): void {
    this.#configuredStore.choose(parseSettings(partial));
  }

  /**
   * Configures the store at once, so that a lock applies as soon as it is set here or on an outer
   * provider.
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
    this.#store.announceSpeed();
    super.updated(changed);
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }

  /** The store, configured early if it is needed before the first update. */
  get #configuredStore(): SettingsStore {
    if (!this.hasUpdated) this.#configure();
    return this.#store;
  }

  #configure(): void {
    const outer = this.speedContext;
    this.#store.configure({
      profile: this.storage === 'none' ? null : this.profile || 'default',
      locks: locksOf(this, outer.locks),
      motion: this.motion === 'auto' ? outer.motion : this.motion,
      paused: this.paused || outer.paused,
    });
  }
}
