/** A source that plays these samples at the context's sample rate. */
export function sourceOf(
  context: BaseAudioContext,
  samples: Float32Array<ArrayBuffer>,
): AudioBufferSourceNode {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: context.sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}

/** A source of white noise. */
export function noise(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const samples = new Float32Array(Math.ceil(seconds * context.sampleRate));
  return sourceOf(
    context,
    samples.map(() => Math.random() * 2 - 1),
  );
}
