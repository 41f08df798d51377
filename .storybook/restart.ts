import type { Decorator, StoryContext } from '@storybook/web-components-vite';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { useEffect, useRef } from 'storybook/preview-api';

/** These change a game at any stage, and leave its table alone. */
const LIVE_ARGS = ['view', 'fit', 'names', 'hide-settings', 'disabled'];

/** A game stays with an external dealer once it has one, and a new table loses a story's bets. */
function argsThatRestart({ component, args, playFunction }: StoryContext): string {
  const names = playFunction ? Object.keys(args) : ['dealer'];
  return names
    .filter((name) => component === 'hedge-game' && !LIVE_ARGS.includes(name))
    .flatMap((name) => (args[name] === undefined ? [] : `${name}=${args[name]}`))
    .join();
}

/** Gives a story a new game when its controls call for one, and plays it to the same point again. */
export const withRestart: Decorator = (story, context) => {
  const key = argsThatRestart(context);
  const playedWith = useRef(key);
  useEffect(() => {
    if (playedWith.current !== key) void context.playFunction?.(context);
    playedWith.current = key;
  });
  return html`${keyed(key, story())}`;
};
