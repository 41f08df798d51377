// This file keeps the guest's token in the browser, and shares it between the lobby's tabs.

const TOKEN_KEY = 'paddock:token';
const NEW_TOKEN_PREFIX = 'paddock:new-token:';

/** Runs `work` when no other tab is running its own. Read and store the token inside `work`. */
export const oneTabAtATime = (work) => navigator.locks.request(TOKEN_KEY, work);

export async function readToken() {
  const { held } = await navigator.locks.query();
  const lock = held.find(({ name }) => name.startsWith(NEW_TOKEN_PREFIX));
  return lock?.name.slice(NEW_TOKEN_PREFIX.length) ?? localStorage.getItem(TOKEN_KEY);
}

/**
 * A write to `localStorage` reaches other tabs a moment later, so the next tab could miss it and
 * open a second account. Every tab sees a lock at once. So this also holds a lock that has the
 * token in its name, until the tabs that are waiting have had their turn.
 */
export function storeToken(token) {
  localStorage.setItem(TOKEN_KEY, token);
  return new Promise((resolve, reject) => {
    const holdForWaitingTabs = () => {
      resolve();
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
