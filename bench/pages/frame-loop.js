// Plays the same game with every Web Animation replaced by one `requestAnimationFrame` loop that
// writes styles, for comparison. The loop is as cheap as we could make it. Its values are computed
// beforehand, it writes only values that change, and each moving element has its own layer.

const FRAME_MS = 1000 / 60;
const PROPERTIES = ['transform', 'opacity'];

/** Samples each property in each frame. A value is empty while the animation has no effect. */
function sample(target, keyframes, timing) {
  const probe = new Animation(new KeyframeEffect(target, keyframes, timing));
  const frames = Math.ceil(probe.effect.getComputedTiming().endTime / FRAME_MS) + 1;
  const moved = PROPERTIES.filter((name) => keyframes?.some((keyframe) => name in keyframe));
  const tracks = moved.map((property) => ({
    property,
    values: Array.from({ length: frames }, (_, frame) => {
      probe.currentTime = frame * FRAME_MS;
      const hasEffect = probe.effect.getComputedTiming().progress !== null;
      return hasEffect ? getComputedStyle(target)[property] : '';
    }),
  }));
  probe.cancel();
  return { tag: target.localName, tracks };
}

/** Samples every animation started from now on. The list grows as the game plays. */
export function record() {
  const recording = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    recording.push(sample(this, keyframes, timing));
    return animate.call(this, keyframes, timing);
  };
  return recording;
}

const playing = new Set();
let request = 0;

function tick(now) {
  for (const tween of [...playing]) if (playing.has(tween)) tween.show(now);
  request = playing.size && requestAnimationFrame(tick);
}

/** Implements the part of `Animation` that the timeline uses when the speed does not change. */
class Tween {
  startTime = null;
  currentTime = 0;
  onfinish = null;

  constructor(target, tracks, delay) {
    Object.assign(this, { target, tracks, delay });
    if (tracks.length) target.style.willChange = tracks.map(({ property }) => property).join();
    this.show(0);
    playing.add(this);
    request ||= requestAnimationFrame(tick);
  }

  show(now) {
    this.currentTime = Math.max(0, now - (this.startTime ?? now));
    const frame = Math.round(this.currentTime / FRAME_MS);
    for (const track of this.tracks) {
      const value = track.values[Math.min(frame, track.values.length - 1)];
      if (value !== track.shown) this.target.style[track.property] = track.shown = value;
    }
    if (!this.onfinish || this.currentTime < this.delay) return;
    playing.delete(this);
    this.onfinish();
  }

  cancel() {
    playing.delete(this);
    for (const { property } of this.tracks) this.target.style[property] = '';
    if (this.tracks.length) this.target.style.willChange = '';
  }
}

/** Plays a recording in place of Web Animations. The game must repeat the recorded steps exactly. */
export function replay(recording) {
  Element.prototype.animate = function (_keyframes, { delay }) {
    const { tag, tracks } = recording.shift() ?? {};
    if (tag !== this.localName) throw new Error('The game has left its recording.');
    return new Tween(this, tracks, delay);
  };
}
