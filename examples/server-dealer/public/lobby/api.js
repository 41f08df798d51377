// These are the lobby's requests to its server. Their error messages can be shown to the player.

import { oneTabAtATime, onTokenStored, readToken, storeToken } from './stored-token.js';

const TIMEOUT_MS = 10_000;

let token;

async function request(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!answer) throw new Error('The server cannot be reached. Try again shortly.');
  if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.code });
  return answer;
}

export const fetchRounds = async () => (await request('rounds')).rounds;
export const fetchWallet = () => request('wallet');
export const fetchGameToken = async () => (await request('game-tokens', {})).token;
export const deposit = (depositId, amountMinor) => request('deposits', { depositId, amountMinor });

/** Opens a guest account, unless this browser has one that the server still knows. */
async function findOrOpenAccount() {
  token = await readToken();
  try {
    // This request fails if the server no longer accepts the token.
    if (token) return await fetchWallet();
  } catch (error) {
    if (error.code !== 'unauthorized') throw error;
  }
  ({ token } = await request('guests', {}));
  await storeToken(token);
}

/** Tabs sign in one at a time, so two tabs that open together share one account. */
export const signIn = () => oneTabAtATime(findOrOpenAccount);

// If another tab has opened a new account, this tab moves to that account too.
onTokenStored((storedToken) => {
  if (token && storedToken !== token) location.reload();
});
