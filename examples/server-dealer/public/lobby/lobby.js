import { fetchGameToken, signIn } from './api.js';
import { openCashier, setUpCashier } from './cashier.js';
import { lobbyOrigin, money } from './config.js';
import { closeGame, isGameOpen, onGame, openGame, tellGame } from './game-frame.js';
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
  tellGame('clock', { startedAt, reminderMinutes: Number(reminder.value) });
}

async function startGame() {
  tellGame('start', { token: await fetchGameToken() });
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
  // The wallet may already hold the win of a race that is still being run, so the game is asked.
  if (isGameOpen()) tellGame('refresh');
  else showBalance(wallet);
});

document.querySelector('#open-cashier').addEventListener('click', openCashier);
document.querySelector('#return').addEventListener('click', sitDown);

reminder.value = localStorage.getItem(REMINDER_KEY) ?? reminder.value;
reminder.addEventListener('change', () => {
  localStorage.setItem(REMINDER_KEY, reminder.value);
  if (isGameOpen()) setClock();
});

// The game lets one origin frame it, and `localhost` is not `127.0.0.1`.
if (location.origin !== lobbyOrigin) {
  location.replace(lobbyOrigin);
} else {
  attempt(async () => {
    await signIn();
    sitDown();
    await attempt(showRounds);
  });
}
