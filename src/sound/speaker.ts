import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import type { SoundCue } from './cues.js';
import { synthesise } from './recipes.js';

/** A cue this late was held back by blocked audio, not by a slow device, and is no longer wanted. */
const STALE_MS = 2000;

const ignore = (): void => {};

/** Plays cues when sound is on, never before a gesture, and keeps no audio running between them. */
export class Speaker implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #isOn: () => boolean;
  #context: AudioContext | undefined;
  #playing = 0;
  /** Stands in for `navigator.userActivation`, which Firefox has only from version 120. */
  #wasPressed = false;

  constructor(host: ReactiveControllerHost & HTMLElement, isOn: () => boolean) {
    this.#host = host;
    this.#isOn = isOn;
    host.addController(this);
    // Safari only lets audio start inside a gesture, and the first cue comes later than that.
    for (const type of ['click', 'keydown']) {
      host.addEventListener(type, ({ isTrusted }) => {
        this.#wasPressed ||= isTrusted;
        if (!this.#context) this.play();
      });
    }
  }

  /** With no cue, it only wakes the audio. */
  play(cue?: SoundCue): void {
    if (!this.#isOn() || !this.#host.isConnected) return;
    if (navigator.userActivation?.hasBeenActive ?? this.#wasPressed) this.#play(cue).catch(ignore);
  }

  hostDisconnected(): void {
    ifRemoved(this.#host, () => {
      this.#context?.close().catch(ignore);
      this.#context = undefined;
    });
  }

  async #play(cue?: SoundCue): Promise<void> {
    const asked = performance.now();
    if (!this.#context) this.#playing = 0;
    const context = (this.#context ??= new AudioContext());
    this.#playing++;
    try {
      await context.resume();
      if (cue && performance.now() - asked < STALE_MS) await synthesise(context, cue);
    } finally {
      if (context === this.#context && !--this.#playing) await context.suspend();
    }
  }
}
