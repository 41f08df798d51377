import type { StoryContext } from '@storybook/web-components-vite';

type Script = (context: StoryContext) => string;

const scripts = new WeakMap<object, Script>();

/** Records the script with which a plain page would do what a `play` or `render` function does. */
export function withScript<Step extends object>(script: Script, step: Step): Step {
  scripts.set(step, script);
  return step;
}

/** Returns the script that "Show code" puts after a story's markup. */
export function scriptOf(context: StoryContext): string {
  const { parameters, originalStoryFn, playFunction } = context;
  const ofSteps = [originalStoryFn, playFunction].map(
    (step) => step && scripts.get(step)?.(context),
  );
  return [parameters.script, ...ofSteps].filter(Boolean).join('\n\n');
}
