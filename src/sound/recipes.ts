import type { SoundCue } from './cues.js';

/** A note that glides between two pitches as it dies away. For `noise`, they tune a filter. */
type Note = [
  wave: OscillatorType | 'noise',
  startSeconds: number,
  seconds: number,
  fromHertz: number,
  toHertz: number,
  volume: number,
];

const FANFARE = [523, 659, 784, 1047];

const RECIPES: Record<SoundCue, Note[]> = {
  deal: [['noise', 0, 0.11, 1800, 5200, 0.35]],
  flip: [
    ['noise', 0, 0.05, 3600, 2200, 0.4],
    ['triangle', 0.03, 0.05, 260, 150, 0.16],
  ],
  chip: [
    ['triangle', 0, 0.04, 2500, 2100, 0.2],
    ['triangle', 0.05, 0.06, 3100, 2600, 0.14],
  ],
  jump: [
    ['sine', 0, 0.09, 150, 60, 0.5],
    ['noise', 0.04, 0.24, 700, 2400, 0.2],
    ['sine', 0.28, 0.12, 130, 50, 0.5],
  ],
  win: FANFARE.map((pitch, at) => ['triangle', at * 0.11, at < 3 ? 0.2 : 0.6, pitch, pitch, 0.22]),
};

function noise(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

/** Synthesises a cue, and resolves when it has died away. Speed plays no part in it. */
export function synthesise(context: BaseAudioContext, cue: SoundCue): Promise<unknown> {
  const notes = RECIPES[cue].map(([wave, offset, seconds, fromHertz, toHertz, volume]) => {
    const start = context.currentTime + offset;
    const end = start + seconds;
    const tuned =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: wave });
    const source = 'start' in tuned ? tuned : noise(context, seconds);
    if (source !== tuned) source.connect(tuned);
    tuned.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.006)
      .exponentialRampToValueAtTime(0.001, end);
    tuned.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
    return new Promise((resolve) => (source.onended = resolve));
  });
  return Promise.all(notes);
}
