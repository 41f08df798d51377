import { Game } from './game';

export default function Page() {
  return (
    <main>
      <h1>Hedge'Em in Next.js</h1>
      <hedge-fast-play-toggle />
      <Game />
    </main>
  );
}
