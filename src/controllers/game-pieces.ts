import type { ReactiveElement } from 'lit';
import type { GameLink, Piece } from '../context/game-context.js';

/** Keeps an element on its game's list of pieces, for as long as it is in that game. */
export function joinGame(
  host: ReactiveElement,
  getLink: () => GameLink | undefined,
  getPiece: () => Piece,
): void {
  let joined: GameLink | undefined;
  const update = (): void => {
    const link = host.isConnected ? getLink() : undefined;
    if (link !== joined) joined?.setPiece(host, undefined);
    joined = link;
    link?.setPiece(host, getPiece());
  };
  host.addController({ hostUpdated: update, hostDisconnected: update });
}

export const hasMessageLine = ({ pieces }: GameLink): boolean =>
  [...pieces.values()].some(({ kind }) => kind === 'message');

/** False if the host has placed the hands itself, and none of them is a fourth. */
export function hasSeatForFourth({ pieces }: GameLink): boolean {
  const hands = [...pieces.values()].filter((piece) => piece.kind === 'hand');
  return !hands.length || hands.some(({ index, isInTable }) => isInTable || index === 3);
}

/** The element that shows a hand, if any does. */
export const handElement = ({ pieces }: GameLink, index: number): Element | undefined =>
  [...pieces].find(([, piece]) => piece.kind === 'hand' && piece.index === index)?.[0];
