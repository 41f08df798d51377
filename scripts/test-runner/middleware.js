import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';

/** @typedef {NonNullable<import('@web/test-runner').TestRunnerConfig['middleware']>[0]} Middleware */

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const ROOT = new URL('../../', import.meta.url);

/**
 * Responds with a file's exact bytes, bypassing the test runner's transforms.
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
 * Serves dist/ unchanged. A sandboxed frame has no origin, so its modules need CORS.
 * @type {Middleware}
 */
export const builtFiles = (context, next) => {
  const { pathname } = context.URL;
  if (!pathname.startsWith('/dist/')) return next();
  context.set('Access-Control-Allow-Origin', '*');
  return sendAsItIs(context, `.${pathname}`);
};

/**
 * Serves test/hosts/csp/ with a strict content security policy, and without the runner's scripts.
 * @type {Middleware}
 */
export const strictPolicy = (context, next) => {
  const { pathname } = context.URL;
  if (!pathname.startsWith('/test/hosts/csp/')) return next();
  context.set('Content-Security-Policy', STRICT_POLICY);
  return pathname.endsWith('.html') ? sendAsItIs(context, `.${pathname}`) : next();
};

/**
 * Serves any file under /no-charset/ with no charset header, so the page's character set applies.
 * @type {Middleware}
 */
export const noCharset = (context, next) => {
  const [, path] = context.URL.pathname.split(/^\/no-charset\//);
  if (!path) return next();
  return sendAsItIs(context, path).then(() => context.set('Content-Type', context.type));
};
