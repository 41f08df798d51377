// Counts the work in each stage of a round, from a trace. The GU-7 tests and the benchmark use it.
import assert from 'node:assert/strict';
import { setTimeout as wait } from 'node:timers/promises';
import { mount } from './lab.js';
import { cpuMs, SCRIPT, trace } from './trace.js';

/** What each press of Run plays, from a new game into its second round. */
export const STAGES = ['deal', 'flop', 'turn', 'river', 'gather and deal'];

/** How long the page is watched after each stage. */
const REST_MS = 300;

/** Runs in the page. Records each animation's keyframes, which a trace does not include. */
function noteAnimations() {
  const { animate } = Element.prototype;
  window.started = [];
  Element.prototype.animate = function (keyframes, timing) {
    const animation = animate.call(this, keyframes, timing);
    // The benchmark's frame loop returns a fake animation, which is not recorded.
    if (animation instanceof Animation) window.started.push({ tag: this.localName, keyframes });
    return animation;
  };
}

/** Runs in the page. Gives every resize callback the same name, so it can be found in a trace. */
function nameResizeCallbacks() {
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super(function onResize(...args) {
        callback(...args);
      });
    }
  };
}

/** Runs in the page. */
function countAnimations() {
  const count = (root) =>
    [...root.querySelectorAll('*')].reduce(
      (sum, { shadowRoot }) => sum + (shadowRoot ? count(shadowRoot) : 0),
      root.getAnimations().length,
    );
  return count(document);
}

/** Lists the animations in order. `refusal` is a bit mask of Chromium's reasons not to composite one. */
function animationsIn(events) {
  const byId = new Map();
  // Later events identify an animation by its memory address, which a newer animation may reuse.
  const byAddress = new Map();
  for (const { name, ph, id2, ts, args } of events) {
    if (name !== 'Animation') continue;
    if (ph === 'b') {
      const id = Number(args.data.id);
      if (!byId.has(id)) byId.set(id, { id, ts, node: args.data.nodeName, refusal: 0 });
      byAddress.set(id2.local, byId.get(id));
    } else if (args.data?.compositeFailed) {
      byAddress.get(id2.local).refusal |= args.data.compositeFailed;
    }
  }
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

function withProperties(animations, started) {
  assert.deepEqual(
    animations.map(({ node }) => node.split(' ')[0].toLowerCase()),
    started.map(({ tag }) => tag),
    'The trace and the page disagree on what was animated: is there a CSS animation?',
  );
  return animations.map((animation, index) => {
    const names = new Set((started[index].keyframes ?? []).flatMap(Object.keys));
    const properties = [...names].filter((name) => !['offset', 'easing'].includes(name));
    return { ...animation, properties };
  });
}

/** How many timers and frame callbacks are waiting at a moment. */
function waitingAt(events, time) {
  const timers = new Map();
  const frames = new Set();
  for (const { name, ts, args } of events) {
    if (ts > time) break;
    const { timerId, singleShot, id } = args?.data ?? {};
    if (name === 'TimerInstall') timers.set(timerId, singleShot);
    if (name === 'TimerRemove') timers.delete(timerId);
    if (name === 'TimerFire' && timers.get(timerId)) timers.delete(timerId);
    if (name === 'RequestAnimationFrame') frames.add(id);
    if (/^(Fire|Cancel)AnimationFrame$/.test(name)) frames.delete(id);
  }
  return { timers: timers.size, frameCallbacks: frames.size };
}

const count = (tasks, name) =>
  tasks.flatMap((task) => task.events).filter((event) => event.name === name).length;
const runsScript = (task) => task.events.some(({ name }) => SCRIPT.test(name));
const callsIn = (task) => task.events.filter(({ name }) => name === 'FunctionCall');
/** Whether a task only continues work after a yield, or only fits text after a resize. */
const isSplitOff = (task) =>
  count([task], 'RunYieldContinuation') > 0 ||
  callsIn(task).every(({ args }) => args.data.functionName === 'onResize');

/**
 * Puts the markup on a page that has the product loaded, and plays its game through `stages`.
 * A stage's `moves` are its animations that have keyframes. Its `cues` are animations without
 * keyframes, which the timeline uses as timers. A cue has nothing to composite.
 */
export async function traceRound(page, markup, stages = STAGES) {
  await page.evaluate(noteAnimations);
  await page.evaluate(nameResizeCallbacks);
  const animationsAtRest = [];
  const { main, timeOf, tasksBetween } = await trace(page, async () => {
    await mount(page, markup);
    for (const stage of stages) {
      await page.evaluate(async (name) => {
        performance.mark(`${name} starts`);
        await document.querySelector('hedge-game').run();
        performance.mark(`${name} ends`);
      }, stage);
      await wait(REST_MS);
      await page.evaluate((name) => void performance.mark(`${name} has rested`), stage);
      animationsAtRest.push(await page.evaluate(countAnimations));
    }
    await page.evaluate(() => void performance.mark('end'));
  });
  const animations = withProperties(animationsIn(main), await page.evaluate(() => window.started));

  return stages.map((stage, index) => {
    const [from, to] = [timeOf(`${stage} starts`), timeOf(`${stage} ends`)];
    const tasks = tasksBetween(`${stage} starts`, `${stage} ends`);
    const resting = tasksBetween(`${stage} ends`, `${stage} has rested`).slice(1, -1);
    const own = animations.filter(({ ts }) => ts >= from && ts <= to);
    // The first task is the press itself.
    const callbacks = tasks.slice(1).filter((task) => callsIn(task).length);
    return {
      stage,
      cpuMs: cpuMs(tasks),
      layouts: count(tasks, 'Layout'),
      frameCallbacks: count(tasks, 'FireAnimationFrame'),
      timerCallbacks: count(tasks, 'TimerFire'),
      callbackTasks: callbacks.length,
      splitTasks: callbacks.filter(isSplitOff).length,
      scriptTasks: tasks.slice(1).filter(runsScript).length,
      moves: own.filter(({ properties }) => properties.length),
      cues: own.filter(({ properties }) => !properties.length),
      rest: {
        ...waitingAt(main, timeOf(`${stage} has rested`)),
        animations: animationsAtRest[index],
        scriptTasks: resting.filter(runsScript).length,
      },
    };
  });
}
