export const { lobbyOrigin, dealerOrigin, currency } = await (await fetch('config.json')).json();

/** Formats an amount in minor units. It assumes that the currency has two decimals. */
export const money = (minor, options) =>
  (minor / 100).toLocaleString('en-GB', { style: 'currency', currency, ...options });
