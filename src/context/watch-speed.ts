import { ContextEvent } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { cannotUse } from '../input/text.js';
import type { SettingsStore } from '../settings/settings-store.js';
import { motionInEffect, reducedMotionQuery } from '../timing/playback.js';
import type { ResolvedSpeed } from '../timing/speed.js';
import { rearrangements } from './context.js';
import { pageSpeedContext, speedContextKey } from './speed-context.js';

/** What `watchSpeed` tells its listener. */
export interface SpeedState extends ResolvedSpeed {
  readonly paused: boolean;
  /** The motion in effect: `auto` has been settled by the device's preference. */
  readonly motion: 'full' | 'reduced' | 'none';
}

interface Surroundings {
  readonly context: SettingsStore;
  /** The element and all that holds it, through slots and shadow roots, from the outside in. */
  readonly path: readonly Node[];
  /** The providers among them that have yet to read their attributes. */
  readonly starting: readonly ReactiveElement[];
}

function lookAround(element: Element): Surroundings {
  let context = pageSpeedContext;
  let path: Node[] = [];
  // A provider passes over its own requests. This one names the root, so it answers for itself too.
  const { documentElement } = element.ownerDocument;
  const request = new ContextEvent(speedContextKey, documentElement, (found) => (context = found));
  const notePath = (): void => {
    path = (request.composedPath() as Node[]).filter((node) => node.nodeType).reverse();
  };
  element.addEventListener('context-request', notePath);
  element.dispatchEvent(request);
  element.removeEventListener('context-request', notePath);
  const starting = (path as ReactiveElement[]).filter(
    (node) => node.localName === 'hedge-provider' && node.hasUpdated === false,
  );
  return { context, path, starting };
}

export function checkElement(element: Element): void {
  // Not `instanceof`, which fails for an element in a frame.
  if (element?.nodeType === 1) return;
  throw cannotUse(element, 'an element');
}

/**
 * Calls the listener at once, and after every change, with the speed in force at an element. It
 * follows the nearest provider, or the page default, as providers come and go and the element moves.
 *
 * @returns A function that stops it.
 * @example const stop = watchSpeed(this, ({ timeScale, paused }) => ticker.retime(timeScale, paused));
 * @throws {HedgeError} `bad-value`, without an element and a function.
 */
export function watchSpeed(element: Element, listener: (speed: SpeedState) => void): () => void {
  checkElement(element);
  if (typeof listener !== 'function') {
    throw cannotUse(listener, 'a function');
  }
  let context: SettingsStore | undefined;
  let leaveContext: (() => void) | undefined;
  let told: string | undefined;
  let isStopped = false;

  function tell(): void {
    if (isStopped || !context) return;
    const { resolved, paused, motion } = context;
    const speed = Object.freeze({ ...resolved, paused, motion: motionInEffect(motion) });
    if (JSON.stringify(speed) === told) return;
    told = JSON.stringify(speed);
    try {
      listener(speed);
    } catch (error) {
      // Thrown later, so that the context still reaches its other listeners.
      queueMicrotask(() => {
        throw error;
      });
    }
  }

  function follow(surroundings: Surroundings): void {
    // The element can only move by leaving one of these.
    for (const node of surroundings.path) moves.observe(node, { childList: true });
    if (surroundings.context === context) return;
    leaveContext?.();
    context = surroundings.context;
    leaveContext = context.changes.add(tell);
    tell();
  }

  function lookAgain(): void {
    if (isStopped) return;
    moves.disconnect();
    if (!element.isConnected) return awaitReturn();
    const surroundings = lookAround(element);
    const [provider] = surroundings.starting;
    if (provider) void provider.updateComplete.then(lookAgain);
    else follow(surroundings);
  }

  /** Off the page it keeps its last context. */
  function awaitReturn(): void {
    moves.observe(element.ownerDocument, { childList: true, subtree: true });
  }

  const moves = new MutationObserver(lookAgain);
  const device = reducedMotionQuery();
  device?.addEventListener?.('change', tell);
  const leavePage = rearrangements.add((key) => {
    // Later, since a provider that is only being moved is about to be back.
    if (key === speedContextKey) queueMicrotask(lookAgain);
  });

  const first = lookAround(element);
  // Asking a provider for its speed makes it read its attributes and saved settings now.
  for (const provider of first.starting) Reflect.get(provider, 'resolved');
  follow(first);
  if (!element.isConnected) awaitReturn();

  return () => {
    isStopped = true;
    moves.disconnect();
    device?.removeEventListener?.('change', tell);
    leavePage();
    leaveContext?.();
  };
}
