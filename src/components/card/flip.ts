import { fade, type Move } from '../../timing/plan.js';

export interface Flip {
  /** The card's `data-move` path. Leave it out when the card plays the plan itself. */
  readonly card?: string;
  readonly to: 'face' | 'back';
  readonly at?: number;
  readonly duration: number;
  readonly reduced: boolean;
}

/** Returns the moves that turn a `hedge-card` over. The card must have rendered its face. */
export function flipMoves({ card, to, at = 0, duration, reduced }: Flip): Move[] {
  const side = (name: string): string => (card ? `${card}/${name}` : name);
  if (reduced) {
    // The face lies over the back, so only the face has to fade.
    const keyframes = [{ opacity: 1 }, { opacity: 1 }];
    return [
      { target: side('back'), keyframes, at, duration },
      fade(side('face'), to === 'face' ? 'in' : 'out', duration, at),
    ];
  }
  const flat = { transform: 'scale(1)', opacity: 1 };
  const edge = { transform: 'scale(0, 1.08)', opacity: 1, offset: 0.5 };
  const gone = { transform: edge.transform, opacity: 0 };
  const closing = [{ ...flat, easing: 'ease-in' }, edge, { ...gone, offset: 0.5 }, gone];
  const opening = [gone, { ...gone, offset: 0.5 }, { ...edge, easing: 'ease-out' }, flat];
  return [
    { target: side(to === 'face' ? 'back' : 'face'), keyframes: closing, at, duration },
    { target: side(to), keyframes: opening, at, duration },
  ];
}
