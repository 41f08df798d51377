export const { lobbyOrigin, dealerOrigin, currency } = await (await fetch('config.json')).json();

/** For a currency with two decimals. */
export const money = (minor, options) =>
  (minor / 100).toLocaleString('en-GB', { style: 'currency', currency, ...options });
