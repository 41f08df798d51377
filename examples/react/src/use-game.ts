import { watchGame, type GameStatus } from 'hedge-elements';
import { useEffect, useRef, useState } from 'react';

/**
 * Returns a ref, and the status of the game around the element that has the ref. The status is
 * `null` on the server and in the first render.
 */
export function useGame() {
  const ref = useRef<HTMLDivElement>(null);
  const [status, setStatus] = useState<GameStatus | null>(null);
  useEffect(() => watchGame(ref.current!, setStatus), []);
  return [ref, status?.isLoaded ? status : null] as const;
}
