/* The sounds that play once. Each is a few notes, so that no audio file has to be fetched. */

import type { ShortCue } from './cues.js';
import { noise } from './noise.js';

/** A note that glides between two pitches as it dies away. For `noise`, the pitches tune a filter. */
type Note = [
  wave: OscillatorType | 'noise',
  startSeconds: number,
  seconds: number,
  fromHertz: number,
  toHertz: number,
  volume: number,
];

const NOTES: Record<ShortCue, Note[]> = {
  deal: [['noise', 0, 0.11, 1800, 5200, 0.35]],
  flip: [
    ['noise', 0, 0.05, 3600, 2200, 0.4],
    ['triangle', 0.03, 0.05, 260, 150, 0.16],
  ],
  chip: [
    ['triangle', 0, 0.04, 2500, 2100, 0.2],
    ['triangle', 0.05, 0.06, 3100, 2600, 0.14],
  ],
  // The take-off, the brush of the hedge, and the landing.
  jump: [
    ['sine', 0, 0.09, 150, 60, 0.35],
    ['noise', 0.04, 0.24, 700, 2400, 0.2],
    ['sine', 0.28, 0.12, 130, 50, 0.35],
  ],
  // A fanfare on the notes of a major chord.
  win: [
    ['triangle', 0, 0.2, 523, 523, 0.22],
    ['triangle', 0.11, 0.2, 659, 659, 0.22],
    ['triangle', 0.22, 0.2, 784, 784, 0.22],
    ['triangle', 0.33, 0.6, 1047, 1047, 0.22],
  ],
};

/** Plays a cue, and resolves when it has died away. No speed setting changes it. */
export function synthesise(context: BaseAudioContext, cue: ShortCue): Promise<unknown> {
  const notes = NOTES[cue].map(([wave, offset, seconds, fromHertz, toHertz, volume]) => {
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
