import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { oneOf, parseFlag, parseText } from '../../input/text.js';
import { Scope } from '../../settings/scope.js';
import { parseSettings, type Settings } from '../../settings/settings.js';
import { MOTIONS, type Motion } from '../../timing/pace.js';
import { locksOf, MODES, parseGameSpeed, parseMinSpeed } from '../../timing/speed.js';
import type { Mode, ResolvedSpeed } from '../../timing/speed.js';
import { provide } from '../shared/context.js';
import { emitInOrder } from '../shared/events.js';
import { HedgeElement } from '../shared/hedge-element.js';
import { property } from '../shared/property.js';
import { speedContext } from '../shared/speed-context.js';
import { publishTimeScale } from '../shared/time-scale.js';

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
 */
export class HedgeProvider extends HedgeElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /** @internal */
  static override defaultScope = undefined;

  readonly #scope = new Scope((type, detail) => emitInOrder(this, type, detail), false);

  /** Whose settings these are. Providers and tabs on one profile stay in step. */
  @property({ attribute: 'profile', parse: parseText }) profile: string = 'default';

  /** `none` saves nothing, for a host that keeps settings in its own accounts. */
  @property({ attribute: 'storage', parse: oneOf('local', 'none') })
  storage: 'local' | 'none' = 'local';

  /** Multiplayer and ranked force 100%. An unknown mode locks as ranked does. */
  @property({ attribute: 'mode', parse: oneOf(...MODES), ifRefused: 'ranked' }) mode: Mode = 'solo';

  /** The slowest game speed allowed in tournament mode, as a percentage. */
  @property({ attribute: 'tournament-min-speed', parse: parseMinSpeed })
  tournamentMinSpeed: number = 100;

  /** Forces Fast Play off, and leaves the player's saved choice alone. */
  @property({ attribute: 'no-fast-play', parse: parseFlag, reflect: true })
  noFastPlay: boolean = false;

  /** `auto` follows the device, `reduced` cross-fades, and `none` ends every sequence at once. */
  @property({ attribute: 'motion', parse: oneOf(...MOTIONS) }) motion: Motion = 'auto';

  /** Freezes every running sequence on its frame. */
  @property({ attribute: 'paused', parse: parseFlag, reflect: true }) paused: boolean = false;

  constructor() {
    super();
    provide(this, speedContext, this.#scope);
    publishTimeScale(this, () => this.#scope.resolved.timeScale);
    let leave: (() => void) | undefined;
    this.addController({
      hostConnected: () => (leave = this.#scope.changes.add(() => this.requestUpdate())),
      hostDisconnected: () => leave?.(),
    });
  }

  /** Sets Fast Play without saving it. At start-up a saved choice wins. */
  @property({ attribute: 'fast-play', parse: parseFlag })
  get fastPlay(): boolean {
    return this.#scope.settings.fastPlay;
  }
  set fastPlay(value: boolean) {
    this.#scope.preset('fastPlay', value);
  }

  /** Sets the game speed, from 50 to 100, without saving it. At start-up a saved choice wins. */
  @property({ attribute: 'game-speed', parse: parseGameSpeed })
  get gameSpeed(): number {
    return this.#scope.settings.gameSpeed;
  }
  set gameSpeed(value: number) {
    this.#scope.preset('gameSpeed', value);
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
    this.#scope.announceSpeed();
    super.updated(changed);
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }

  /** The scope, started early if it is asked for before the first update. */
  get #current(): Scope {
    if (!this.hasUpdated) this.#configure();
    return this.#scope;
  }

  #configure(): void {
    const outer = this.scope;
    this.#scope.configure({
      profile: this.storage === 'none' ? null : this.profile || 'default',
      locks: locksOf(this, outer.locks),
      motion: this.motion === 'auto' ? outer.motion : this.motion,
      paused: this.paused || outer.paused,
    });
  }
}
