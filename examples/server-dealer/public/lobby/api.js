// These are the lobby's requests to its server. Their error messages can be shown to the player.

const TOKEN_KEY = 'paddock:token';
const TIMEOUT_MS = 10_000;

let token = localStorage.getItem(TOKEN_KEY);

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
export const fetchGameToken = async () => (await request('game-tokens', {})).token;
export const deposit = (depositId, amountMinor) => request('deposits', { depositId, amountMinor });

/** Opens a guest account, unless this browser has one that the server still knows. */
export async function signIn() {
  try {
    if (token) {
      // This request fails if the server no longer accepts the token.
      await fetchRounds();
      return;
    }
  } catch (error) {
    if (error.code !== 'unauthorized') throw error;
  }
  ({ token } = await request('guests', {}));
  localStorage.setItem(TOKEN_KEY, token);
}
