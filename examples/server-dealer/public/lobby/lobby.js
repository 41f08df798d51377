import { fetchGameToken, fetchWallet, signIn } from './api.js';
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
const otherTabs = new BroadcastChannel('paddock:changes');

function showBalance({ balanceMinor, isRiding }) {
  balance.textContent = money(balanceMinor);
  if (balanceMinor || isRiding) clearNotice();
  else showNotice('Your balance is empty. Add some play money to bet.', DEPOSIT);
}

/**
 * Shows the server's balance and rounds. Those may already include a race that the player is still
 * watching. So while the game is open, the lobby asks it to load its table, and waits for its report.
 */
function catchUp() {
  if (isGameOpen()) return postToGame('refresh');
  attempt(async () => {
    showBalance(await fetchWallet());
    await showRounds();
  });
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

/** The game shows its own failure to the player, so the lobby reports only an ended sign-in. */
async function renewGameToken() {
  try {
    postToGame('token', { token: await fetchGameToken() });
  } catch (error) {
    if (error.code === 'unauthorized') throw error;
  }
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
  catchUp();
}

onGame('ready', () => attempt(startGame));
onGame('balance', showBalance);
onGame('refreshed', () => attempt(showRounds));
onGame('round-end', () => {
  attempt(showRounds);
  otherTabs.postMessage('round-end');
});
onGame('failed', () => attempt(renewGameToken));
onGame('leave', leave);
onGame('refused', ({ reason, message }) =>
  showNotice(message, reason === 'above-balance' ? DEPOSIT : undefined),
);

setUpCashier(() => {
  catchUp();
  otherTabs.postMessage('deposit');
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
    otherTabs.addEventListener('message', catchUp);
    // The player may also have played on another device.
    document.addEventListener('visibilitychange', () => document.hidden || catchUp());
    await attempt(showRounds);
  });
}
