import { checkElement, watchSpeed, type SpeedState } from './watch-speed.js';

function scaleTiming(effect: AnimationEffect, factor: number): void {
  const { delay = 0, duration, endDelay = 0 } = effect.getComputedTiming();
  effect.updateTiming({
    delay: delay * factor,
    duration: Number(duration) * factor,
    endDelay: endDelay * factor,
  });
}

function finishNow(animation: Animation): void {
  // What has no end cannot be finished.
  if (animation.effect?.getComputedTiming().endTime === Infinity) {
    animation.effect.updateTiming({ iterations: 1, duration: 0 });
  }
  animation.playbackRate ||= 1;
  animation.finish();
}

/**
 * `element.animate` at the pace of the element's speed context. Fast Play is read as it starts, and
 * game speed and `paused` apply until it ends. Under `reduced` or `none` it finishes at once.
 *
 * @example await animateInStep(bar, { transform: ['scaleX(0)', 'scaleX(1)'] }, 2000).finished;
 * @throws {HedgeError} `bad-value`, without an element.
 */
export function animateInStep(
  element: Element,
  keyframes: Keyframe[] | PropertyIndexedKeyframes | null,
  timing?: number | KeyframeAnimationOptions,
): Animation {
  checkElement(element);
  const animation = element.animate(keyframes, timing);
  const isOver = (): boolean => ['finished', 'idle'].includes(animation.playState);
  let last: SpeedState | undefined;
  /** An animation that the host paused itself is left for the host to resume. */
  let isHeld = false;

  const stop = watchSpeed(element, (speed) => {
    if (!last && animation.effect) scaleTiming(animation.effect, speed.playSpeed);
    // A rate that the host set, or a reversal, is kept.
    const ownRate = animation.playbackRate / (last?.gameSpeedScalar ?? 1);
    last = speed;
    if (isOver()) return;
    animation.playbackRate = ownRate * speed.gameSpeedScalar;
    if (speed.motion !== 'full') finishNow(animation);
    else if (speed.paused && animation.playState === 'running') {
      const { currentTime } = animation;
      animation.pause();
      // Setting the time makes the pause hold from this frame, not the next.
      animation.currentTime = currentTime;
      isHeld = true;
    } else if (!speed.paused && isHeld) {
      animation.play();
      isHeld = false;
    }
  });

  // The promise settles even in a hidden tab, which gets no `finish` event.
  const stopIfOver = (): void => (isOver() ? stop() : awaitEnd());
  const awaitEnd = (): void => void animation.finished.then(stopIfOver, stopIfOver);
  awaitEnd();
  return animation;
}
