// This file keeps the guest's token in the browser, and shares it between the lobby's tabs.

const TOKEN_KEY = 'paddock:token';
const NEW_TOKEN_PREFIX = 'paddock:new-token:';

/** Runs `work` while this tab holds the sign-in lock. Read and store the token inside `work`. */
export const oneTabAtATime = (work) => navigator.locks.request(TOKEN_KEY, work);

/** Returns the token that another tab has just passed on, or else the stored token. */
export async function readToken() {
  const { held } = await navigator.locks.query();
  const lock = held.find(({ name }) => name.startsWith(NEW_TOKEN_PREFIX));
  return lock?.name.slice(NEW_TOKEN_PREFIX.length) ?? localStorage.getItem(TOKEN_KEY);
}

/**
 * Stores the token, and passes it to the tabs that are waiting to sign in.
 *
 * Other tabs see a write to `localStorage` only after a short delay. A waiting tab could miss the
 * token and open a second account. Locks have no such delay, so this function also puts the token
 * in the name of a lock. It holds that lock until the waiting tabs have signed in.
 */
export function storeToken(token) {
  localStorage.setItem(TOKEN_KEY, token);
  return new Promise((resolve, reject) => {
    const holdForWaitingTabs = () => {
      resolve();
      // This empty work runs last, after the work of every tab that is already waiting.
      return oneTabAtATime(() => {});
    };
    navigator.locks.request(NEW_TOKEN_PREFIX + token, holdForWaitingTabs).catch(reject);
  });
}

/** Calls `listener` with each token that another tab stores. */
export function onTokenStored(listener) {
  addEventListener('storage', ({ key, newValue }) => {
    if (key === TOKEN_KEY && newValue) listener(newValue);
  });
}
