// The lobby's end of the conversation with the game, whose page is on another origin.
import { dealerOrigin } from './config.js';

let frame;

/** Naming the origin keeps the token from any other page that the frame may come to hold. */
export const tellGame = (type, detail) =>
  frame?.contentWindow.postMessage({ type, ...detail }, dealerOrigin);

/** Any window can post to this one, so both the sender and its origin are checked. */
export function onGame(type, listener) {
  addEventListener('message', ({ origin, source, data }) => {
    if (origin !== dealerOrigin || source !== frame?.contentWindow) return;
    if (data?.type === type) listener(data);
  });
}

export function openGame() {
  frame = document.querySelector('#frame').content.firstElementChild.cloneNode();
  frame.src = `${dealerOrigin}/`;
  document.querySelector('.stage').append(frame);
}

export function closeGame() {
  frame.remove();
  frame = undefined;
}

export const isGameOpen = () => Boolean(frame);
