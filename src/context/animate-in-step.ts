import { checkElement } from './host-listener.js';
import { watchSpeed, type SpeedState } from './watch-speed.js';

function scaleTiming(effect: AnimationEffect, factor: number): void {
  const { delay = 0, duration, endDelay = 0 } = effect.getComputedTiming();
  effect.updateTiming({
    delay: delay * factor,
    duration: Number(duration) * factor,
    endDelay: endDelay * factor,
  });
}

function finishNow(animation: Animation): void {
  // An infinite animation cannot be finished, so give it an end first.
  if (animation.effect?.getComputedTiming().endTime === Infinity) {
    animation.effect.updateTiming({ iterations: 1, duration: 0 });
  }
  animation.playbackRate ||= 1;
  animation.finish();
}

/**
 * Works like `element.animate`, but follows the speed that applies to the element. Fast Play is
 * read when the animation starts. Game speed and `paused` apply until it ends. If motion is
 * `reduced` or `none`, it finishes at once.
 *
 * @example await animateInStep(bar, { transform: ['scaleX(0)', 'scaleX(1)'] }, 2000).finished;
 * @throws {HedgeError} `bad-value`, if it is not given an element.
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
  /** If the page paused the animation itself, only the page resumes it. */
  let isPausedByContext = false;

  const stop = watchSpeed(element, (speed) => {
    if (!last && animation.effect) scaleTiming(animation.effect, speed.playSpeed);
    // Keep any playback rate that the page set, including a reversal.
    const ownRate = animation.playbackRate / (last?.gameSpeedScalar ?? 1);
    last = speed;
    if (isOver()) return;
    animation.playbackRate = ownRate * speed.gameSpeedScalar;
    if (speed.motion !== 'full') finishNow(animation);
    else if (speed.paused && animation.playState === 'running') {
      const { currentTime } = animation;
      animation.pause();
      // Setting the time makes the pause take effect in this frame instead of the next.
      animation.currentTime = currentTime;
      isPausedByContext = true;
    } else if (!speed.paused && isPausedByContext) {
      animation.play();
      isPausedByContext = false;
    }
  });

  // This waits for the `finished` promise, because a hidden tab gets no `finish` event.
  function stopWhenOver(): void {
    const check = (): void => (isOver() ? stop() : stopWhenOver());
    animation.finished.then(check, check);
  }
  stopWhenOver();
  return animation;
}
