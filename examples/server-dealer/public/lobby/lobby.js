import { fetchGameToken, signIn } from './api.js';
import { openCashier, setUpCashier } from './cashier.js';
import { lobbyOrigin, money } from './config.js';
import { closeGame, isGameOpen, onGame, openGame, postToGame } from './game-frame.js';
import { attempt, clearNotice, showNotice } from './notice.js';
import { showRounds } from './rounds.js';

const STARTED_KEY = 'paddock:started-at';
const REMINDER_KEY = 'paddock:reminder-minutes';
const DEPOSIT = { label: 'Deposit', run: openCashier };

const balance = document.querySelector('#balance');
const away = document.querySelector('#away');
const reminder = document.querySelector('#reminder-minutes');

function showBalance({ balanceMinor, isRiding }) {
  balance.textContent = money(balanceMinor);
  if (balanceMinor || isRiding) clearNotice();
  else showNotice('Your balance is empty. Add some play money to bet.', DEPOSIT);
}

function setClock() {
  const startedAt = Number(sessionStorage.getItem(STARTED_KEY) ?? Date.now());
  sessionStorage.setItem(STARTED_KEY, startedAt);
  postToGame('clock', { startedAt, reminderMinutes: Number(reminder.value) });
}

async function startGame() {
  postToGame('start', { token: await fetchGameToken() });
  setClock();
}

function sitDown() {
  away.hidden = true;
  openGame();
}

function leave() {
  closeGame();
  sessionStorage.removeItem(STARTED_KEY);
  away.hidden = false;
  document.querySelector('#return').focus();
}

onGame('ready', () => attempt(startGame));
onGame('balance', showBalance);
onGame('round-end', () => attempt(showRounds));
onGame('leave', leave);
onGame('refused', ({ reason, message }) =>
  showNotice(message, reason === 'above-balance' ? DEPOSIT : undefined),
);

setUpCashier((wallet) => {
  // The wallet may already include the win from a race that the player is still watching. So while
  // the game is open, the lobby shows the balance that the game reports.
  if (isGameOpen()) postToGame('refresh');
  else showBalance(wallet);
});

document.querySelector('#open-cashier').addEventListener('click', openCashier);
document.querySelector('#return').addEventListener('click', sitDown);

reminder.value = localStorage.getItem(REMINDER_KEY) ?? reminder.value;
reminder.addEventListener('change', () => {
  localStorage.setItem(REMINDER_KEY, reminder.value);
  if (isGameOpen()) setClock();
});

// Only `lobbyOrigin` may frame the game, so redirect from other names such as `localhost`.
if (location.origin !== lobbyOrigin) {
  location.replace(lobbyOrigin);
} else {
  attempt(async () => {
    await signIn();
    sitDown();
    await attempt(showRounds);
  });
}
