import { readConfig } from './server/config.js';
import { start } from './server/start.js';

try {
  const { lobbyOrigin, dealerOrigin, stop } = await start(readConfig(process.env));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  console.log(`Open the lobby at ${lobbyOrigin}/`);
  console.log(`Its dealer is at ${dealerOrigin}/api/table`);
} catch (error) {
  console.error(`Cannot start. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
