// This script runs inside the frame. It connects the game to the dealer, and posts the game's
// events to the lobby.
import { httpDealer } from './hedge-elements.js';
import { PlayClock } from './play-clock.js';

const { lobbyOrigin } = await (await fetch('config.json')).json();
const game = document.querySelector('hedge-game');
let token;

/** Posts a message to the lobby. The target origin stops any other parent page from reading it. */
const postToLobby = (type, detail) => parent.postMessage({ type, ...detail }, lobbyOrigin);

const clock = new PlayClock({
  onPause(paused) {
    document.querySelector('hedge-provider').paused = paused;
    game.disabled = paused;
  },
  onLeave: () => postToLobby('leave'),
});

/**
 * Sends the balance that the player can see, so the lobby never reveals a result before the race.
 */
function postBalance() {
  const { balanceMinor, stage, bets, sideBets = [] } = game.state;
  const isRiding = stage !== 'river' && [...bets, ...sideBets].some((bet) => !bet.cashedOut);
  postToLobby('balance', { balanceMinor, isRiding });
}

/** Loads the table. A failure is ignored here, because the game shows it to the player. */
const loadTable = () => game.refresh().then(reportTable, () => {});

function reportTable() {
  postBalance();
  postToLobby('refreshed');
}

addEventListener('message', ({ origin, source, data }) => {
  if (origin !== lobbyOrigin || source !== parent) return;
  switch (data?.type) {
    case 'start':
      token = data.token;
      game.dealer = httpDealer('api/table', {
        headers: () => ({ Authorization: `Bearer ${token}` }),
      });
      loadTable();
      break;
    case 'token':
      token = data.token;
      break;
    case 'refresh':
      if (token) loadTable();
      break;
    case 'clock':
      clock.set(data);
      break;
  }
});

game.addEventListener('hedge-state-change', postBalance);
game.addEventListener('hedge-refused', ({ detail }) => postToLobby('refused', detail));
game.addEventListener('hedge-round-end', () => postToLobby('round-end'));
// The token may have expired. The lobby answers with a new one, so that "Try again" can work.
game.addEventListener('hedge-error', () => postToLobby('failed'));

postToLobby('ready');
