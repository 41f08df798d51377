import { HedgeError } from '../../errors/hedge-error.js';
import { httpDealer } from '../../game/dealers/http-dealer.js';
import type { Dealer } from '../../game/table.js';
import { oneOf } from '../../input/text.js';
import type { GameOptions } from '../../store/options.js';

export type DealerValue = Dealer | 'local' | 'external';

/** On a server, Svelte writes a dealer object as this text. It sets the object when it hydrates. */
const OBJECT_AS_TEXT = '[object Object]';

export function parseDealer(value: unknown): DealerValue {
  if (value === OBJECT_AS_TEXT) return 'external';
  if (typeof value !== 'object') return oneOf('local', 'external')(value);
  const { load, advance } = value as Record<string, unknown>;
  if (typeof load === 'function' && typeof advance === 'function') return value as Dealer;
  throw new HedgeError('bad-value', 'Not a dealer: expected an object with load and advance.');
}

/**
 * Reads `dealer` and `dealer-url`. After the page sets an external dealer, the game never falls
 * back to play money until `dealer` is `local`.
 */
export class DealerAttributes {
  #isExternal = false;
  #fromUrl: { url: string; dealer: Dealer } | undefined;

  /**
   * `attribute` is the text of the `dealer` attribute. It is passed separately, because a dealer
   * object that is set in the same task replaces the property's value.
   */
  read(
    value: DealerValue | null,
    attribute: string | null,
    url: string | null,
  ): Pick<GameOptions, 'dealer' | 'isExternal'> {
    const saysExternal =
      value === 'external' || (attribute ?? 'local').trim().toLowerCase() !== 'local';
    this.#isExternal = url !== null || (value !== 'local' && (this.#isExternal || saysExternal));
    if (url !== this.#fromUrl?.url) {
      this.#fromUrl = url ? { url, dealer: httpDealer(url) } : undefined;
    }
    const given = typeof value === 'object' ? value : null;
    return { dealer: given ?? this.#fromUrl?.dealer ?? null, isExternal: this.#isExternal };
  }
}
