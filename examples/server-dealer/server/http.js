// What the lobby and the dealer share as web sites: headers, files, request bodies and errors.
import { fileURLToPath } from 'node:url';
import express from 'express';
import { HedgeError } from 'hedge-elements/game';
import helmet from 'helmet';
import getRawBody from 'raw-body';

/** @import { ErrorRequestHandler, Request, RequestHandler, Router } from 'express' */

const PACKAGE_DIST = new URL('.', import.meta.resolve('hedge-elements/dist/hedge-elements.js'));

/**
 * The HTTP status for each dealer error that a bad request can cause. Other errors give a 500.
 * @type {Record<string, number>}
 */
const DEALER_STATUSES = { refused: 409, 'bad-value': 400, 'bad-number': 400, 'too-large': 413 };

/** An error whose message is safe to send to the client. */
export class HttpError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   * @param {Record<string, string>} [headers]
   */
  constructor(status, code, message, headers = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

/**
 * Reads a JSON body. `express.json()` would download all of an oversized body before it answers.
 * `raw-body`, the library that it is built on, stops at the limit.
 * @param {Request} request
 * @returns {Promise<any>}
 */
export async function readJson(request) {
  if (!request.is('json')) {
    throw new HttpError(400, 'bad-value', 'Expected a Content-Type of application/json.');
  }
  const options = { length: request.get('Content-Length'), limit: '256kb', encoding: 'utf8' };
  try {
    return JSON.parse(await getRawBody(request, options));
  } catch (error) {
    throw Object(error).status === 413
      ? new HttpError(413, 'too-large', 'Expected 256 kB at most.')
      : new HttpError(400, 'bad-value', 'The request is not valid JSON.');
  }
}

/**
 * Serves one of the package's built scripts.
 * @param {string} name
 * @returns {RequestHandler}
 */
export const packageScript = (name) => (_request, response) =>
  response.sendFile(name, { root: fileURLToPath(PACKAGE_DIST) });

/**
 * Answers a method that a route does not have.
 * @param {string} Allow The route's methods.
 * @returns {RequestHandler}
 */
export const allowOnly = (Allow) => () => {
  throw new HttpError(405, 'bad-method', `Expected one of: ${Allow}.`, { Allow });
};

/** @param {unknown} error */
function toHttpError(error) {
  if (error instanceof HttpError) return error;
  if (error instanceof HedgeError && error.code in DEALER_STATUSES) {
    return new HttpError(DEALER_STATUSES[error.code], error.code, error.message);
  }
  console.error(error);
  return new HttpError(500, 'server-failed', 'The server failed. Try again shortly.');
}

/** @type {ErrorRequestHandler} */
function sendError(error, request, response, next) {
  if (response.headersSent) return next(error);
  const { status, code, message, headers } = toHttpError(error);
  // Discard any unread body of a rejected request.
  request.resume();
  response.status(status).set(headers).json({ code, message });
}

/**
 * @param {object} options
 * @param {Router} options.routes
 * @param {URL} options.folder The site's static files.
 * @param {Record<string, string>} options.framePolicy The CSP directives for frames.
 */
export function createSite({ routes, folder, framePolicy }) {
  const directives = { defaultSrc: "'self'", requireTrustedTypesFor: "'script'", ...framePolicy };
  return express()
    .disable('etag')
    .use(
      helmet({
        contentSecurityPolicy: { useDefaults: false, directives },
        // `frame-ancestors` replaces this header, which cannot allow another origin.
        xFrameOptions: false,
        // The proxy that adds TLS should decide on this header.
        strictTransportSecurity: false,
      }),
    )
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(routes, express.static(fileURLToPath(folder)))
    .use(() => {
      throw new HttpError(404, 'not-found', 'There is nothing here.');
    })
    .use(sendError);
}
