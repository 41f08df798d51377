/* The hoofbeats and the crowd. They loop until they are stopped, and speed never changes their pitch. */

import type { LastingCue } from './cues.js';
import { noise, sourceOf } from './noise.js';

const STRIDE_SECONDS = 0.39;
const STRIDES_IN_LOOP = 4;
/**
 * When each hoof lands, as a fraction of a stride. After the last one, all four hooves are in the
 * air.
 */
const FOOTFALLS = [0, 0.16, 0.36, 0.52];
/** Three horses, which are out of step with each other. */
const HORSES = [
  { delay: 0, hertz: 118, volume: 0.17 },
  { delay: 0.43, hertz: 96, volume: 0.11 },
  { delay: 0.71, hertz: 141, volume: 0.08 },
];
const HOOF_SECONDS = 0.07;

/** The main frequencies in the noise of a crowd, with the volume of each. */
const VOICES = [
  { hertz: 420, volume: 0.9, wobbleHertz: 0.9 },
  { hertz: 880, volume: 0.7, wobbleHertz: 1.7 },
  { hertz: 1900, volume: 0.25, wobbleHertz: 2.9 },
];
const CROWD_VOLUMES = { start: 0.12, swell: 0.3, roar: 0.6 };
const FADE_SECONDS = 0.18;

/** A sound that is playing. */
export interface LastingSound {
  /** Resolves when the sound has been stopped and has faded away. */
  readonly ended: Promise<unknown>;
  /** Makes the crowd roar. It does nothing to the hoofbeats. */
  swell(): void;
  mute(isMuted: boolean): void;
  stop(): void;
}

interface Voice {
  readonly sources: readonly AudioScheduledSourceNode[];
  readonly swell?: () => void;
}

/**
 * Each hoofbeat is a low thump that falls in pitch, with a little noise for the sound of the turf.
 */
function hoofbeats(context: BaseAudioContext, output: AudioNode): Voice {
  const { sampleRate } = context;
  const samples = new Float32Array(Math.round(STRIDES_IN_LOOP * STRIDE_SECONDS * sampleRate));
  const addHoof = (strides: number, hertz: number, volume: number): void => {
    const start = Math.round(strides * STRIDE_SECONDS * sampleRate);
    let grit = 0;
    for (let index = 0; index < HOOF_SECONDS * sampleRate; index++) {
      const time = index / sampleRate;
      const thump = Math.sin(2 * Math.PI * hertz * time * (1.6 - time * 9));
      grit += (Math.random() * 2 - 1 - grit) * 0.12;
      const envelope = Math.min(1, time / 0.002) * Math.exp(-time / 0.016);
      // A beat that runs past the end of the loop continues at its start.
      samples[(start + index) % samples.length]! += (thump + grit * 1.4) * envelope * volume;
    }
  };
  for (const { delay, hertz, volume } of HORSES) {
    for (let stride = 0; stride < STRIDES_IN_LOOP; stride++) {
      FOOTFALLS.forEach((footfall, hoof) => {
        const unevenness = Math.random() * 0.03;
        addHoof(stride + delay + footfall + unevenness, hertz, volume * (0.7 + hoof * 0.1));
      });
    }
  }
  const source = Object.assign(sourceOf(context, samples), { loop: true });
  source.connect(output);
  return { sources: [source] };
}

/** The crowd is noise through filters that wander in pitch. It grows louder as the run goes on. */
function crowd(context: BaseAudioContext, output: AudioNode): Voice {
  const source = Object.assign(noise(context, 1.3), { loop: true });
  const level = new GainNode(context, { gain: 0 });
  const wobbles = VOICES.map(({ hertz, volume, wobbleHertz }) => {
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 2.2 });
    const wobble = new OscillatorNode(context, { frequency: wobbleHertz });
    wobble.connect(new GainNode(context, { gain: hertz * 0.12 })).connect(filter.frequency);
    source
      .connect(filter)
      .connect(new GainNode(context, { gain: volume }))
      .connect(level);
    return wobble;
  });
  level.connect(output);
  const now = context.currentTime;
  level.gain.setTargetAtTime(CROWD_VOLUMES.start, now, 0.08);
  level.gain.setTargetAtTime(CROWD_VOLUMES.swell, now + 0.3, 1.2);
  const swell = (): void => {
    level.gain.cancelScheduledValues(context.currentTime);
    level.gain.setTargetAtTime(CROWD_VOLUMES.roar, context.currentTime, 0.1);
  };
  return { sources: [source, ...wobbles], swell };
}

export function startLastingSound(context: BaseAudioContext, cue: LastingCue): LastingSound {
  const fader = new GainNode(context);
  const muter = new GainNode(context);
  fader.connect(muter).connect(context.destination);
  const { sources, swell } = (cue === 'gallop' ? hoofbeats : crowd)(context, fader);
  for (const source of sources) source.start();
  return {
    ended: new Promise((resolve) => (sources[0]!.onended = resolve)),
    swell: () => swell?.(),
    mute: (isMuted) => muter.gain.setTargetAtTime(isMuted ? 0 : 1, context.currentTime, 0.02),
    stop() {
      const end = context.currentTime + FADE_SECONDS;
      fader.gain.setValueAtTime(1, context.currentTime).linearRampToValueAtTime(0, end);
      for (const source of sources) source.stop(end);
    },
  };
}
