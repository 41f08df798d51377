'use client';

import 'hedge-elements';
import type { HedgeGame } from 'hedge-elements';
import { useEffect, useRef, useState } from 'react';

export function Game() {
  const game = useRef<HedgeGame>(null);
  const [winners, setWinners] = useState<readonly number[]>([]);
  const numbers = winners.map((hand) => hand + 1).join(' and ');

  useEffect(() => {
    const listening = new AbortController();
    game.current?.addEventListener('hedge-round-end', (event) => setWinners(event.detail.winners), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      <hedge-game ref={game} hand-count={4} currency="EUR" />
      <p id="result">{numbers ? `Won by hand ${numbers}.` : 'No round has ended yet.'}</p>
    </>
  );
}
