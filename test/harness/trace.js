const CATEGORIES = [
  'blink.animations',
  'blink.user_timing',
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'v8.execute',
];

/** Matches every trace event that runs a page's script. */
export const SCRIPT = /^(FunctionCall|RunMicrotasks|EvaluateScript|v8\.evaluateModule)$/;

export const endOf = (event) => event.ts + (event.dur ?? 0);

/** Adds up the events' CPU time in milliseconds. Other programs affect it less than wall time. */
export const cpuMs = (events) => events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;

/**
 * Records a Chromium trace. `action` must call `performance.mark('end')` in the page. That mark
 * identifies the page's main thread.
 */
export async function trace(page, action, moreCategories = []) {
  await page.tracing.start({ categories: [...CATEGORIES, ...moreCategories] });
  let json;
  try {
    await action();
  } finally {
    json = Buffer.from(await page.tracing.stop());
  }
  const all = JSON.parse(json).traceEvents.sort((a, b) => a.ts - b.ts || endOf(b) - endOf(a));
  const mark = (name) => {
    const found = all.find((event) => event.cat === 'blink.user_timing' && event.name === name);
    if (!found) throw new Error(`The trace has no mark named ${name}.`);
    return found;
  };
  const { pid, tid } = mark('end');
  const main = all.filter((event) => event.pid === pid && event.tid === tid);

  const tasks = [];
  for (const event of main) {
    const last = tasks.at(-1);
    if (last && event.ts < endOf(last)) last.events.push(event);
    else if (event.name === 'RunTask') tasks.push({ ...event, events: [] });
  }
  return {
    all,
    main,
    /** The main thread's tasks, each with the events inside it. */
    tasks,
    timeOf: (name) => mark(name).ts,
    /** The tasks from the one that made the first mark to the one that made the second. */
    tasksBetween(first, second) {
      const [from, to] = [mark(first).ts, mark(second).ts];
      return tasks.filter((task) => endOf(task) > from && task.ts <= to);
    },
  };
}
