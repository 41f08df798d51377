import { createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { pageSingleton } from '../browser/page-singleton.js';
import { providerChanges, requestContext } from './context.js';
import { gameContextKey } from './game-context.js';

// A page may load two versions of the package. A tag cannot join a game whose context has another
// key, so the tag would fail silently. The newer version logs a warning.

const GAME_KEY_PREFIX = 'hedge-elements.game';

/** The game context's keys in earlier releases. */
const EARLIER_GAME_KEYS = [GAME_KEY_PREFIX, `${GAME_KEY_PREFIX}.2`].map((name) => Symbol.for(name));

/** All versions share this, so that a tag is reported once even if two versions notice it. */
const reportedTags = pageSingleton('incompatible-tags', () => new WeakSet<Node>());

const isOtherGameKey = (key: unknown): key is symbol =>
  typeof key === 'symbol' &&
  key !== gameContextKey &&
  !!Symbol.keyFor(key)?.startsWith(GAME_KEY_PREFIX);

function warnOnce(tag: Element): void {
  // One warning for a table is enough. The hands that it renders have the same problem.
  const { host } = tag.getRootNode() as Partial<ShadowRoot>;
  const isReported = reportedTags.has(tag) || (host && reportedTags.has(host));
  reportedTags.add(tag);
  if (isReported) return;
  console.warn(
    `<${tag.localName}> cannot work inside this <hedge-game>, because they come from incompatible ` +
      'versions of hedge-elements. Load every tag from the same version.',
  );
}

/**
 * Makes a game warn about tags of other versions, which request a context key that the game does
 * not provide.
 */
export function warnOfIncompatibleTags(game: ReactiveElement): void {
  game.addEventListener('context-request', ({ context, contextTarget }) => {
    if (isOtherGameKey(context)) warnOnce(contextTarget);
  });
  game.addController({
    hostConnected() {
      // An older tag may have connected before this game. It repeats its context request only when
      // `providerChanges` names the key of its own version.
      for (const key of EARLIER_GAME_KEYS) providerChanges.notify(key);
    },
  });
}

/** Makes a tag warn if it is inside a game of an earlier release, which cannot warn by itself. */
export function warnOfIncompatibleGame(tag: ReactiveElement, isInGame: () => boolean): void {
  const check = (key: symbol): void => {
    if (!tag.isConnected || isInGame() || !isOtherGameKey(key)) return;
    if (requestContext(tag, createContext<object, symbol>(key))) warnOnce(tag);
  };
  let unsubscribe: (() => void) | undefined;
  tag.addController({
    hostConnected() {
      unsubscribe = providerChanges.add(check);
      for (const key of EARLIER_GAME_KEYS) check(key);
    },
    hostDisconnected: () => unsubscribe?.(),
  });
}
