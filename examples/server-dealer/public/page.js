import { refillWallet, serverDealer } from './server-dealer.js';

const game = document.querySelector('hedge-game');
const refill = document.querySelector('#refill');
const note = document.querySelector('#note');

game.dealer = serverDealer;

// This stands in for a deposit: the wallet changes on the server, then the game is told to look.
refill.addEventListener('click', async () => {
  try {
    await refillWallet();
    await game.refresh();
    note.textContent = '';
  } catch {
    note.textContent = 'The server could not be reached.';
  }
});
