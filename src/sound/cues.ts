export type SoundCue = 'deal' | 'flip' | 'chip' | 'jump' | 'win';
