// Lists the player's past rounds. Pressing one opens it in <hedge-replay>.
import { fetchRounds } from './api.js';
import { money } from './config.js';
import { attempt } from './notice.js';

const SUITS = { c: '♣', d: '♦', h: '♥', s: '♠' };

const list = document.querySelector('#rounds');
const template = document.querySelector('#round');
const dialog = document.querySelector('#replay');
const replay = dialog.querySelector('hedge-replay');

const when = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});

let failedImports = 0;

/** The replay's script is loaded only when the player first opens a replay. */
async function importReplay() {
  try {
    // A browser remembers that an import failed, so each new attempt needs a new URL.
    await import(`./hedge-replay.js?attempt=${failedImports}`);
  } catch (cause) {
    failedImports++;
    throw new Error('The replay could not be loaded. Try again shortly.', { cause });
  }
}

async function openReplay(table, title) {
  await importReplay();
  document.querySelector('#replay-title').textContent = title;
  replay.record = table;
  dialog.showModal();
  await replay.updateComplete;
  replay.currentTime = 0;
  replay.play();
}

dialog.addEventListener('close', () => replay.pause());

function renderCard([rank, suit]) {
  const card = document.createElement('span');
  card.className = `card suit-${suit}`;
  card.textContent = `${rank === 'T' ? 10 : rank}${SUITS[suit]}`;
  return card;
}

function renderRound({ finishedAt, table }) {
  const row = template.content.cloneNode(true);
  const time = when.format(new Date(finishedAt));
  const bets = [...table.bets, ...(table.sideBets ?? [])];
  const stakeMinor = bets.reduce((total, bet) => total + bet.stakeMinor, 0);
  const netMinor = table.winMinor - stakeMinor;

  row.querySelector('.board').append(...table.board.map(renderCard));
  row.querySelector('.details').textContent = stakeMinor
    ? `${time} · Bet ${money(stakeMinor)}`
    : time;
  const result = row.querySelector('.result');
  result.textContent = stakeMinor ? money(netMinor, { signDisplay: 'exceptZero' }) : 'No bet';
  result.classList.toggle('gain', netMinor > 0);
  row.querySelector('button').onclick = () => attempt(() => openReplay(table, `Round of ${time}`));
  return row;
}

export async function showRounds() {
  const rounds = await fetchRounds();
  list.replaceChildren(...rounds.map(renderRound));
  document.querySelector('#no-rounds').hidden = rounds.length > 0;
}
