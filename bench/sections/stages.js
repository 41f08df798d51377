import { frameLoopPeer } from '../support/frame-loop-peer.js';
import { figure, ms, table, verdict } from '../support/report.js';
import { STAGES, traceRound } from '../support/round.js';
import { median, repeat, sum } from '../support/sampling.js';

const GAME = '<hedge-game seed="bench" hand-count="4"></hedge-game>';
const RUNS = 3;

export async function measure(lab) {
  const useFrameLoop = await frameLoopPeer(lab, GAME, STAGES.length);
  const runs = await repeat(RUNS, async () => ({
    ours: await lab.withPage((page) => traceRound(page, GAME)),
    loop: await lab.withPage(async (page) => {
      await useFrameLoop(page);
      return traceRound(page, GAME);
    }),
  }));
  const typical = (side) =>
    STAGES.map((_, index) =>
      median(
        runs.map((run) => run[side][index]),
        ({ cpuMs }) => cpuMs,
      ),
    );
  const [ours, loop] = [typical('ours'), typical('loop')];
  const total = (stages) => sum(stages.map(({ cpuMs }) => cpuMs));
  const share = (part, whole) => `${figure((100 * part) / whole)}%`;

  const stages = table(
    [
      ...[
        'Stage',
        'Main thread',
        "The loop's",
        'Of the loop',
        'Tasks with a callback',
        "The loop's",
      ],
      ...['Layouts', 'Moves composited', 'Cues'],
    ],
    ...ours.map(({ stage, cpuMs, callbackTasks, layouts, moves, cues }, index) => [
      stage,
      ms(cpuMs),
      ms(loop[index].cpuMs),
      share(cpuMs, loop[index].cpuMs),
      callbackTasks,
      loop[index].callbackTasks,
      layouts,
      `${moves.filter(({ refusal }) => !refusal).length} of ${moves.length}`,
      cues.length,
    ]),
  );

  const every = runs.flatMap((run) => run.ours);
  const none = (name, countOf) => {
    const found = sum(every.map(countOf));
    return [name, found, verdict('must be 0', !found)];
  };
  const layouts = Math.max(...every.map((stage) => stage.layouts));
  const targets = table(
    ['Measure', 'Ours', 'Target'],
    none('Frame and timer callbacks', (stage) => stage.frameCallbacks + stage.timerCallbacks),
    none('Moves on the main thread', ({ moves }) => moves.filter((move) => move.refusal).length),
    none('Timers, callbacks and animations at rest', ({ rest }) => sum(Object.values(rest))),
    ['Most layouts in a stage', layouts, verdict('must be 20 at most', layouts <= 20)],
    [
      "Main-thread time, of the loop's",
      share(total(ours), total(loop)),
      verdict('aim of 10%', total(ours) <= total(loop) / 10),
    ],
  );
  return `${stages}\n\n${targets}`;
}
