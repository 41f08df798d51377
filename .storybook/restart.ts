import type { Decorator, StoryContext } from '@storybook/web-components-vite';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { useEffect, useRef } from 'storybook/preview-api';

/** These attributes can change at any stage without resetting the game's table. */
const LIVE_ARGS = ['view', 'fit', 'names', 'hide-settings', 'disabled'];

/**
 * Returns the args that need a new game element when they change, as a key. A game keeps an
 * external dealer once it has one, and a reset table would lose the bets that the story placed.
 */
function argsThatRestart({ component, args, playFunction }: StoryContext): string {
  const names = playFunction ? Object.keys(args) : ['dealer'];
  return names
    .filter((name) => component === 'hedge-game' && !LIVE_ARGS.includes(name))
    .flatMap((name) => (args[name] === undefined ? [] : `${name}=${args[name]}`))
    .join();
}

/** Creates a new game when a control needs one, and runs the story's `play` function again. */
export const withRestart: Decorator = (story, context) => {
  const key = argsThatRestart(context);
  const playedWith = useRef(key);
  useEffect(() => {
    if (playedWith.current !== key) void context.playFunction?.(context);
    playedWith.current = key;
  });
  return html`${keyed(key, story())}`;
};
