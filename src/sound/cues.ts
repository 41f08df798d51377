/** A sound that plays once and dies away. */
export type ShortCue = 'deal' | 'flip' | 'chip' | 'jump' | 'win';

/** A sound that lasts for as long as the horses run. */
export type LastingCue = 'gallop' | 'crowd';

/** The name of a sound, as the `hedge-sound` event gives it. */
export type SoundCue = 'deal' | 'flip' | 'chip' | 'jump' | 'win' | 'gallop' | 'crowd';

export const isLasting = (cue: SoundCue): cue is LastingCue => cue === 'gallop' || cue === 'crowd';
