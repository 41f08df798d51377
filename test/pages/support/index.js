export { freePort } from '../../../scripts/free-port.js';
export { fromRoot } from '../../../scripts/root.js';
export { serve } from '../../../scripts/static-server.js';
export { collectProblems, launchChromium, openPage, waitInShadow } from '../../harness/browser.js';
export { playRound } from '../../harness/play.js';
