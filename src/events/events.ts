import type { HedgeErrorCode } from '../errors/hedge-error.js';
import type { GameState, RoundId, Stage } from '../game/table.js';
import type { HandCategory } from '../poker/categories.js';
import type { Settings } from '../settings/settings.js';
import type { SoundCue } from '../sound/cues.js';
import type { RefusalReason } from '../store/notices.js';
import type { BetsPlacedDetail } from '../store/store-events.js';
import type { ResolvedSpeed } from '../timing/speed.js';

export interface StageDetail {
  readonly stage: Stage;
}

export interface StageStartDetail extends StageDetail {
  /** The two cards of each hand. */
  readonly hands: readonly (readonly string[])[];
  readonly board: readonly string[];
  /**
   * Delays the end of the stage until the promise resolves or rejects. Call it before your listener
   * returns.
   */
  readonly waitUntil: (promise: PromiseLike<unknown>) => void;
}

export interface DecisionDetail extends StageDetail {
  /** The index, in the record's `players`, of the player who is about to act. */
  readonly player: number;
}

export interface PickDetail {
  /** The replay's new `index`. */
  readonly index: number;
}

export interface BeforeBetDetail {
  readonly hand: number;
  readonly stakeMinor: number;
  readonly price: number;
}

export interface BeforeSideBetDetail {
  readonly category: HandCategory;
  readonly stakeMinor: number;
  readonly price: number;
}

export interface RefusedDetail {
  readonly reason: RefusalReason;
  /** The message that the player saw, in the game's language. */
  readonly message: string;
}

export interface RoundEndDetail {
  readonly roundId: RoundId;
  /** The indexes of the winning hands. */
  readonly winners: readonly number[];
  /** The total staked on hands and on side bets. */
  readonly stakeMinor: number;
  /** The total paid, including side bets and cash outs. */
  readonly winMinor: number;
}

export interface SoundDetail {
  readonly cue: SoundCue;
}

export interface ErrorDetail {
  readonly code: HedgeErrorCode;
  readonly message: string;
}

export interface HedgeEventMap {
  'hedge-speed-change': CustomEvent<ResolvedSpeed>;
  'hedge-settings-change': CustomEvent<Settings>;
  'hedge-settled': CustomEvent<null>;
  'hedge-fence-cleared': CustomEvent<StageDetail>;
  'hedge-stage-start': CustomEvent<StageStartDetail>;
  'hedge-state-change': CustomEvent<GameState>;
  'hedge-stage-end': CustomEvent<StageDetail>;
  'hedge-stage-change': CustomEvent<StageDetail>;
  'hedge-decision': CustomEvent<DecisionDetail>;
  'hedge-pick': CustomEvent<PickDetail>;
  'hedge-before-bet': CustomEvent<BeforeBetDetail>;
  'hedge-before-side-bet': CustomEvent<BeforeSideBetDetail>;
  'hedge-bets-placed': CustomEvent<BetsPlacedDetail>;
  'hedge-refused': CustomEvent<RefusedDetail>;
  'hedge-round-end': CustomEvent<RoundEndDetail>;
  'hedge-sound': CustomEvent<SoundDetail>;
  'hedge-error': CustomEvent<ErrorDetail>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into the DOM's map.
  interface GlobalEventHandlersEventMap extends HedgeEventMap {}
}

/** Fires one of our events. Returns false if a listener cancelled it. */
export function emit<Type extends keyof HedgeEventMap>(
  target: EventTarget,
  type: Type,
  detail: HedgeEventMap[Type]['detail'],
): boolean {
  const bubbles = type !== 'hedge-settled' && type !== 'hedge-fence-cleared';
  const cancelable = type.startsWith('hedge-before-') || type === 'hedge-sound';
  return target.dispatchEvent(
    new CustomEvent(type, { detail, bubbles, composed: bubbles, cancelable }),
  );
}
