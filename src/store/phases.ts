import type { Position } from '../game/table.js';
import type { DealerRequest } from './dealer-request.js';
import type { AdvanceFault } from './notices.js';

/**
 * A phase in which the game waits for the player or the host page. After `advance-failed`, the game
 * does not know whether the dealer has taken the bets.
 */
export type RestingPhase =
  | { readonly name: 'no-dealer' | 'ready' | 'load-failed' }
  | { readonly name: 'advance-failed'; readonly fault: AdvanceFault };

interface Request {
  readonly request: DealerRequest;
  /** True if the reply is late enough to show that the game is waiting. */
  readonly isSlow?: boolean;
}

interface Load extends Request {
  /** Resolves or rejects after the reply has been handled. */
  readonly done: Promise<void>;
  /** True if the game started the load by itself. A failure is then not reported. */
  readonly isSilent: boolean;
}

export type Phase =
  | RestingPhase
  /** The game is asking the dealer for its table. */
  | ({ readonly name: 'loading'; readonly from: RestingPhase } & Load)
  /** The game is waiting for `min-round-duration` to pass. */
  | { readonly name: 'pausing'; readonly from: RestingPhase }
  /** The game has sent the bets, and is waiting for the next stage. */
  | ({ readonly name: 'advancing' } & Request)
  /**
   * The views clear the last round's cards away, and then animate the dealer's new table. That
   * table is not in `state` yet.
   */
  | { readonly name: 'gathering' | 'revealing'; readonly scene: Position }
  /** The new table is in `state`, and the views are finishing their animations. */
  | { readonly name: 'settling' };

/** The events that can change the phase, and the data that each one carries. */
export interface PhaseEvents {
  'dealer-set': undefined;
  'dealer-removed': undefined;
  load: Load;
  pause: undefined;
  advance: Request;
  slow: undefined;
  /** The dealer's table is now in the ledger, and there is no stage to animate. */
  loaded: undefined;
  /** A load or a pause ended with nothing changed. */
  unchanged: undefined;
  failed: AdvanceFault;
  refused: undefined;
  gather: Position;
  show: Position;
  revealed: undefined;
  settled: undefined;
}

type Named<Name extends Phase['name']> = Phase & { readonly name: Name };
type Transitions<From> = {
  readonly [Event in keyof PhaseEvents]?: (from: From, detail: PhaseEvents[Event]) => Phase;
};

const to = (name: 'no-dealer' | 'ready' | 'settling') => (): Phase => ({ name });
const load = (from: RestingPhase, detail: Load): Phase => ({ name: 'loading', from, ...detail });
const pause = (from: RestingPhase): Phase => ({ name: 'pausing', from });
const advance = (_: Phase, detail: Request): Phase => ({ name: 'advancing', ...detail });
const show = (_: Phase, scene: Position): Phase => ({ name: 'revealing', scene });
const slow = (phase: Named<'loading' | 'advancing'>): Phase => ({ ...phase, isSlow: true });
const returnToStart = ({ from }: Named<'loading' | 'pausing'>): Phase => from;
const changeDealer = { 'dealer-set': to('ready'), 'dealer-removed': to('no-dealer') };

/**
 * All the transitions between phases. No transition loads a table or changes the dealer during a
 * stage.
 */
export const TRANSITIONS: { readonly [Name in Phase['name']]: Transitions<Named<Name>> } = {
  'no-dealer': changeDealer,
  ready: { ...changeDealer, load, pause, advance },
  'load-failed': { ...changeDealer, load },
  'advance-failed': { ...changeDealer, load, pause, advance },
  loading: {
    slow,
    loaded: to('ready'),
    unchanged: returnToStart,
    failed: ({ from }) => (from.name === 'advance-failed' ? from : { name: 'load-failed' }),
  },
  pausing: { unchanged: returnToStart, advance },
  advancing: {
    slow,
    failed: (_, fault) => ({ name: 'advance-failed', fault }),
    refused: to('ready'),
    loaded: to('ready'),
    gather: (_, scene) => ({ name: 'gathering', scene }),
    show,
  },
  gathering: { show },
  revealing: { revealed: to('settling') },
  settling: { settled: to('ready') },
};

/** Looks up a transition. Throws if the phase does not allow the event, because that is a bug. */
export function nextPhase<Event extends keyof PhaseEvents>(
  phase: Phase,
  event: Event,
  detail?: PhaseEvents[Event],
): Phase {
  const transition = (TRANSITIONS[phase.name] as Transitions<Phase>)[event];
  if (!transition) throw new Error(`The game cannot take "${event}" while ${phase.name}.`);
  return transition(phase, detail as PhaseEvents[Event]);
}

/** Returns true during a stage. A load or a change of dealer must wait until the stage ends. */
export const isMidStage = ({ name }: Phase): boolean =>
  ['pausing', 'advancing', 'gathering', 'revealing', 'settling'].includes(name);

/** During a load, returns the phase that the load started from. Otherwise returns `phase`. */
export const phaseIgnoringLoad = (phase: Phase): Phase =>
  phase.name === 'loading' ? phase.from : phase;
