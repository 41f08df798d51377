import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

/** @typedef {NonNullable<import('@web/test-runner').TestRunnerConfig['middleware']>[0]} Middleware */

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const ROOT = new URL('../../', import.meta.url);

/**
 * Answers with a file's own bytes, past the runner's transforms.
 * @param {Parameters<Middleware>[0]} context
 * @param {string} path Relative to the checkout.
 */
async function sendAsItIs(context, path) {
  const body = await readFile(new URL(path, ROOT)).catch(() => undefined);
  context.status = body ? 200 : 404;
  if (!body) return;
  context.type = extname(path);
  context.body = body;
}

/**
 * The build as a partner gets it. A sandboxed frame has no origin, so its modules need CORS.
 * @type {Middleware}
 */
export const builtFiles = (context, next) => {
  const { pathname } = context.URL;
  if (!pathname.startsWith('/dist/')) return next();
  context.set('Access-Control-Allow-Origin', '*');
  return sendAsItIs(context, `.${pathname}`);
};

/**
 * Pages in this folder are served under the strict policy, with no script of the runner's added.
 * @type {Middleware}
 */
export const strictPolicy = (context, next) => {
  const { pathname } = context.URL;
  if (!pathname.startsWith('/test/hosts/csp/')) return next();
  context.set('Content-Security-Policy', STRICT_POLICY);
  return pathname.endsWith('.html') ? sendAsItIs(context, `.${pathname}`) : next();
};

/**
 * Under /no-charset/, any file is served as an old server would, so the page's character set rules.
 * @type {Middleware}
 */
export const noCharset = (context, next) => {
  const [, path] = context.URL.pathname.split(/^\/no-charset\//);
  if (!path) return next();
  return sendAsItIs(context, path).then(() => context.set('Content-Type', context.type));
};
