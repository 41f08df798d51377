import type { Position } from '../game/table.js';
import type { DealerRequest } from './dealer-request.js';

/** Nothing is under way. After `advance-failed` the dealer may or may not have taken the bets. */
export interface RestingPhase {
  readonly name: 'no-dealer' | 'ready' | 'load-failed' | 'advance-failed';
}

interface Request {
  readonly request: DealerRequest;
  /** Whether the player should be told that the game is waiting. */
  readonly isSlow?: boolean;
}

interface Load extends Request {
  /** Settles once the reply has been dealt with. */
  readonly done: Promise<void>;
  /** Nobody asked for it, so nobody hears if it fails. */
  readonly isSilent: boolean;
}

export type Phase =
  | RestingPhase
  /** Asking the dealer for its table. */
  | ({ readonly name: 'loading'; readonly from: RestingPhase } & Load)
  /** Waiting out `min-round-duration`. */
  | { readonly name: 'pausing'; readonly from: RestingPhase }
  /** Sending the bets, and asking for the next stage. */
  | ({ readonly name: 'advancing' } & Request)
  /** The views clear the last round away, then play towards the answer. Neither is in `state` yet. */
  | { readonly name: 'gathering' | 'revealing'; readonly scene: Position }
  /** The answer is in `state`, and the views are coming to rest. */
  | { readonly name: 'settling' };

/** What can happen to a phase, and what each brings with it. */
export interface PhaseEvents {
  'dealer-set': undefined;
  'dealer-removed': undefined;
  load: Load;
  pause: undefined;
  advance: Request;
  slow: undefined;
  /** The dealer's table is in the ledger, with no stage to play. */
  loaded: undefined;
  /** A load or a pause ended with nothing changed. */
  unchanged: undefined;
  failed: undefined;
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

const to = (name: RestingPhase['name'] | 'settling') => (): Phase => ({ name });
const load = (from: RestingPhase, detail: Load): Phase => ({ name: 'loading', from, ...detail });
const pause = (from: RestingPhase): Phase => ({ name: 'pausing', from });
const advance = (_: Phase, detail: Request): Phase => ({ name: 'advancing', ...detail });
const show = (_: Phase, scene: Position): Phase => ({ name: 'revealing', scene });
const slow = (phase: Named<'loading' | 'advancing'>): Phase => ({ ...phase, isSlow: true });
const back = ({ from }: Named<'loading' | 'pausing'>): Phase => from;
const changeDealer = { 'dealer-set': to('ready'), 'dealer-removed': to('no-dealer') };

/** Every way from one phase to another. There is no way to change dealer, or load, in mid-stage. */
export const TRANSITIONS: { readonly [Name in Phase['name']]: Transitions<Named<Name>> } = {
  'no-dealer': changeDealer,
  ready: { ...changeDealer, load, pause, advance },
  'load-failed': { ...changeDealer, load },
  'advance-failed': { ...changeDealer, load, pause, advance },
  loading: {
    slow,
    loaded: to('ready'),
    unchanged: back,
    failed: ({ from }) => (from.name === 'advance-failed' ? from : { name: 'load-failed' }),
  },
  pausing: { unchanged: back, advance },
  advancing: {
    slow,
    failed: to('advance-failed'),
    refused: to('ready'),
    loaded: to('ready'),
    gather: (_, scene) => ({ name: 'gathering', scene }),
    show,
  },
  gathering: { show },
  revealing: { revealed: to('settling') },
  settling: { settled: to('ready') },
};

export function nextPhase<Event extends keyof PhaseEvents>(
  phase: Phase,
  event: Event,
  detail?: PhaseEvents[Event],
): Phase {
  const transition = (TRANSITIONS[phase.name] as Transitions<Phase>)[event];
  if (!transition) throw new Error(`A round cannot take "${event}" while ${phase.name}.`);
  return transition(phase, detail as PhaseEvents[Event]);
}

/** Whether a stage is under way, which a load or a change of dealer must wait for. */
export const isMidStage = ({ name }: Phase): boolean =>
  ['pausing', 'advancing', 'gathering', 'revealing', 'settling'].includes(name);

/** The phase that a load set out from, or else this one. */
export const apartFromLoad = (phase: Phase): Phase =>
  phase.name === 'loading' ? phase.from : phase;
