// Opens the game in a frame on another origin, and exchanges messages with it.
import { dealerOrigin } from './config.js';

let frame;

/**
 * Posts a message to the game. The target origin protects the token if the frame navigates away.
 */
export const postToGame = (type, detail) =>
  frame?.contentWindow.postMessage({ type, ...detail }, dealerOrigin);

/**
 * Listens for a message from the game. Any window can post here, so it checks source and origin.
 */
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
