import { HedgeError } from './hedge-elements.js';

/** Gets a table, or posts `body` for one. The game checks whatever comes back. */
async function request(path, { body, signal }) {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, { ...post, signal });
  // Only the server's own word counts as a refusal. After any other failure it may have taken the
  // bets, so the game must keep them and send the same request again.
  if (response.status === 409) {
    const { code, message } = await response.json();
    if (code === 'refused') throw new HedgeError(code, message);
  }
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** @type {import('hedge-elements/game').Dealer} */
export const serverDealer = {
  load: ({ signal }) => request('api/table', { signal }),
  advance: (from, { signal }) => request('api/advance', { body: from, signal }),
};

export const refillWallet = () => request('api/refill', { body: {} });
