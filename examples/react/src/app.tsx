import 'hedge-elements';
import type { HedgeGame } from 'hedge-elements';
import { useEffect, useRef, useState } from 'react';

export function App() {
  const game = useRef<HedgeGame>(null);
  const [winners, setWinners] = useState<readonly number[]>([]);
  const numbers = winners.map((hand) => hand + 1).join(' and ');

  // The listener is added in an effect. React attaches `onhedge-round-end={…}` to elements that it
  // creates in the browser, but not to server-rendered elements that it hydrates.
  useEffect(() => {
    const listening = new AbortController();
    game.current?.addEventListener('hedge-round-end', (event) => setWinners(event.detail.winners), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  return (
    <main
      style={{ display: 'grid', gap: 16, maxWidth: 768, margin: 'auto', fontFamily: 'system-ui' }}
    >
      <h1>Hedge'Em in React</h1>
      <hedge-fast-play-toggle />
      <hedge-game ref={game} hand-count={4} currency="EUR" />
      <p id="result">{numbers ? `Won by hand ${numbers}.` : 'No round has ended yet.'}</p>
    </main>
  );
}
