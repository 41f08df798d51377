import type { ReactiveElement } from 'lit';
import { isSameJson } from '../data/same-json.js';
import { motionInEffect, reducedMotionQuery } from '../timing/playback.js';
import type { ResolvedSpeed } from '../timing/speed.js';
import { ContextWatcher } from './context-watcher.js';
import { callListener, checkElement, checkListener } from './host-listener.js';
import { pageSpeedContext, speedContextKey } from './speed-context.js';

/** The value that `watchSpeed` passes to its listener. */
export interface SpeedState extends ResolvedSpeed {
  readonly paused: boolean;
  /** The motion in effect. `auto` has been replaced with the device's preference. */
  readonly motion: 'full' | 'reduced' | 'none';
}

/** A provider reads its attributes and saved settings early if it is asked for its speed. */
function initializeProvider(provider: ReactiveElement & { resolved?: ResolvedSpeed }): unknown {
  return provider.resolved;
}

/**
 * Calls the listener with the speed that applies to an element, at once and after every change.
 * The speed comes from the nearest `hedge-provider`, or from the page's default if there is none.
 * It stays correct when the element moves, and when providers are added or removed.
 *
 * @returns A function that stops the calls.
 * @example const stop = watchSpeed(this, ({ timeScale, paused }) => ticker.retime(timeScale, paused));
 * @throws {HedgeError} `bad-value`, if it is not given an element and a function.
 */
export function watchSpeed(element: Element, listener: (speed: SpeedState) => void): () => void {
  checkElement(element);
  checkListener(listener);
  let lastSpeed: SpeedState | undefined;
  let isStopped = false;

  function callListenerIfChanged(): void {
    if (isStopped || !watcher.value) return;
    const { resolved, paused, motion } = watcher.value;
    const speed = Object.freeze({ ...resolved, paused, motion: motionInEffect(motion) });
    if (isSameJson(speed, lastSpeed)) return;
    lastSpeed = speed;
    callListener(listener, speed);
  }

  const watcher = new ContextWatcher(element, {
    context: speedContextKey,
    providerTag: 'hedge-provider',
    fallback: pageSpeedContext,
    onChange: callListenerIfChanged,
  });
  const devicePreference = reducedMotionQuery();
  devicePreference?.addEventListener?.('change', callListenerIfChanged);
  // The first call is synchronous, so it cannot wait for a new provider's first update.
  for (const provider of watcher.uninitializedProviders) initializeProvider(provider);
  watcher.start();

  return () => {
    isStopped = true;
    devicePreference?.removeEventListener?.('change', callListenerIfChanged);
    watcher.stop();
  };
}
