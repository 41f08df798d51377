import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ifRemoved } from '../browser/if-removed.js';
import { isLasting, type LastingCue, type SoundCue } from './cues.js';
import { startLastingSound, type LastingSound } from './lasting-sounds.js';
import { synthesise } from './short-sounds.js';

/** A browser can block audio for a while. A cue that has waited longer than this is not played. */
const STALE_MS = 2000;

/** Audio can be blocked or missing, and the game must go on without it. */
const ignoreFailure = (): void => {};

/** The speaker reads this state each time its host renders, and when a cue is played. */
export interface SpeakerState {
  readonly isOn: boolean;
  readonly isPaused: boolean;
}

/** Plays cues when sound is on. It waits for a user's gesture, and runs no audio between cues. */
export class Speaker implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #state: () => SpeakerState;
  /** The lasting sounds that have been asked for. A sound is `undefined` until audio has started. */
  readonly #lasting = new Map<LastingCue, LastingSound | undefined>();
  #context: AudioContext | undefined;
  #playingCount = 0;
  /** This replaces `navigator.userActivation` in Firefox before version 120. */
  #wasPressed = false;

  constructor(host: ReactiveControllerHost & HTMLElement, state: () => SpeakerState) {
    this.#host = host;
    this.#state = state;
    host.addController(this);
    // Safari only lets audio start during a gesture, and the first cue comes later than that.
    for (const type of ['click', 'keydown']) {
      host.addEventListener(type, ({ isTrusted }) => {
        this.#wasPressed ||= isTrusted;
        if (!this.#context && this.#mayPlay) this.#withAudio(() => undefined).catch(ignoreFailure);
      });
    }
  }

  /** Plays a cue. If the cue is a lasting sound that is already playing, it gets louder. */
  play(cue: SoundCue): void {
    if (!this.#mayPlay) return;
    if (!isLasting(cue)) {
      this.#withAudio((context) => synthesise(context, cue)).catch(ignoreFailure);
    } else if (this.#lasting.has(cue)) {
      this.#lasting.get(cue)?.swell();
    } else {
      this.#lasting.set(cue, undefined);
      this.#withAudio((context) => this.#startLasting(context, cue)).catch(ignoreFailure);
    }
  }

  /** Fades out the hoofbeats and the crowd. */
  stopLastingSounds(): void {
    for (const sound of this.#lasting.values()) sound?.stop();
    this.#lasting.clear();
  }

  hostUpdated(): void {
    const { isOn, isPaused } = this.#state();
    if (!isOn) this.stopLastingSounds();
    for (const sound of this.#lasting.values()) sound?.mute(isPaused);
  }

  hostDisconnected(): void {
    ifRemoved(this.#host, () => {
      this.stopLastingSounds();
      this.#context?.close().catch(ignoreFailure);
      this.#context = undefined;
    });
  }

  get #mayPlay(): boolean {
    const hadGesture = navigator.userActivation?.hasBeenActive ?? this.#wasPressed;
    return hadGesture && this.#state().isOn && this.#host.isConnected;
  }

  #startLasting(context: AudioContext, cue: LastingCue): Promise<unknown> | undefined {
    // The horses may have stopped while the audio was starting.
    if (!this.#lasting.has(cue) || this.#lasting.get(cue)) return undefined;
    const sound = startLastingSound(context, cue);
    sound.mute(this.#state().isPaused);
    this.#lasting.set(cue, sound);
    return sound.ended;
  }

  /** Keeps the audio running until `play` has finished, and suspends it if nothing else is playing. */
  async #withAudio(play: (context: AudioContext) => Promise<unknown> | undefined): Promise<void> {
    const askedAt = performance.now();
    if (!this.#context) this.#playingCount = 0;
    const context = (this.#context ??= new AudioContext());
    this.#playingCount++;
    try {
      await context.resume();
      if (performance.now() - askedAt < STALE_MS) await play(context);
    } finally {
      if (context === this.#context && --this.#playingCount === 0) await context.suspend();
    }
  }
}
