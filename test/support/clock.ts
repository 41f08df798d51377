import { nextTask } from './dom.js';

/** Replaces real time with a fake clock until `restore`, so that a test can skip long waits. */
export function fakeClock() {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  let now = Math.ceil(performance.now());
  let lastId = 1e6;
  window.setTimeout = (run, delay = 0) => {
    timers.set(++lastId, { run, at: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id) || clearTimeout(id);
  performance.now = () => now;
  return {
    timers,
    async advance(milliseconds) {
      await nextTask();
      now += milliseconds;
      for (const [id, { run, at }] of [...timers].sort((a, b) => a[1].at - b[1].at)) {
        if (at <= now && timers.delete(id)) run();
      }
      await nextTask();
    },
    restore() {
      Object.assign(window, { setTimeout, clearTimeout });
      delete performance.now;
    },
  };
}
