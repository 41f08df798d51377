import { STAGES, traceRound } from '../../test/harness/trace-round.js';
import { frameLoopPeer } from '../support/frame-loop-peer.js';
import { figure, ms, table } from '../support/report.js';
import { median, repeat, sum } from '../support/sampling.js';

const GAME = '<hedge-game seed="bench" hand-count="4"></hedge-game>';
const RUNS = 3;

export async function measure({ lab, runs = RUNS }) {
  const useFrameLoop = await frameLoopPeer(lab, GAME, STAGES.length);
  const samples = await repeat(runs, async () => ({
    ours: await lab.withPage((page) => traceRound(page, GAME)),
    loop: await lab.withPage(async (page) => {
      await useFrameLoop(page);
      return traceRound(page, GAME);
    }),
  }));
  const typical = (side) =>
    STAGES.map((_, index) =>
      median(
        samples.map((run) => run[side][index]),
        ({ cpuMs }) => cpuMs,
      ),
    );
  const [ours, loop] = [typical('ours'), typical('loop')];
  const total = (stages) => sum(stages.map(({ cpuMs }) => cpuMs));
  const share = (part, whole) => `${figure((100 * part) / whole)}%`;

  const stages = table(
    [
      'Stage',
      'Main thread',
      'With a frame loop',
      'Share',
      'Callback tasks',
      'With a frame loop',
      'Layouts',
      'Moves composited',
      'Cues',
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

  const every = samples.flatMap((run) => run.ours);
  const countRow = (name, countOf) => [name, sum(every.map(countOf))];
  const totals = table(
    ['Over all stages and runs', 'Ours'],
    countRow('Frame and timer callbacks', (stage) => stage.frameCallbacks + stage.timerCallbacks),
    countRow(
      'Moves on the main thread',
      ({ moves }) => moves.filter((move) => move.refusal).length,
    ),
    countRow('Timers, callbacks and animations at rest', ({ rest }) => sum(Object.values(rest))),
    ['Most layouts in a stage', Math.max(...every.map((stage) => stage.layouts))],
    ["Main-thread time, as a share of the loop's", share(total(ours), total(loop))],
  );
  return `${stages}\n\n${totals}`;
}
