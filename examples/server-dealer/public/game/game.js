// The page inside the frame. It joins the game to the dealer, and tells the lobby what happens.
import { httpDealer } from './hedge-elements.js';
import { PlayClock } from './play-clock.js';

const { lobbyOrigin } = await (await fetch('config.json')).json();
const game = document.querySelector('hedge-game');

/** Naming the origin keeps the message from any other page that has framed this one. */
const tellLobby = (type, detail) => parent.postMessage({ type, ...detail }, lobbyOrigin);

const clock = new PlayClock({
  onPause(paused) {
    document.querySelector('hedge-provider').paused = paused;
    game.disabled = paused;
  },
  onLeave: () => tellLobby('leave'),
});

/** The state is what the player has been shown, so the lobby never gives away a result. */
function tellBalance() {
  const { balanceMinor, stage, bets } = game.state;
  tellLobby('balance', { balanceMinor, isRiding: stage !== 'river' && bets.length > 0 });
}

/** The game shows a failure itself. */
const loadTable = () => game.refresh().then(tellBalance, () => {});

addEventListener('message', ({ origin, source, data }) => {
  if (origin !== lobbyOrigin || source !== parent) return;
  switch (data?.type) {
    case 'start':
      game.dealer = httpDealer('api/table', { headers: { Authorization: `Bearer ${data.token}` } });
      loadTable();
      break;
    case 'refresh':
      loadTable();
      break;
    case 'clock':
      clock.set(data);
      break;
  }
});

game.addEventListener('hedge-state-change', tellBalance);
game.addEventListener('hedge-refused', ({ detail }) => tellLobby('refused', detail));
game.addEventListener('hedge-round-end', () => tellLobby('round-end'));

tellLobby('ready');
