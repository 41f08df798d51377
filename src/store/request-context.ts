import type { ChipChoice } from './chips.js';
import type { DealerChoice } from './dealer-choice.js';
import type { GameOptions } from './options.js';
import type { GameSnapshot } from './snapshot.js';
import type { StageDriver } from './stage-driver.js';
import type { StateMachine } from './state-machine.js';
import type { StoreEvent } from './store-events.js';
import type { StoreHost } from './store-host.js';

/** The parts of a store that a request handler may use. */
export interface RequestContext {
  readonly host: StoreHost;
  readonly machine: StateMachine;
  readonly stages: StageDriver;
  readonly dealers: DealerChoice;
  readonly chips: ChipChoice;
  options(): GameOptions;
  snapshot(): GameSnapshot;
  /** Removes the refusal or error that the player is being shown. */
  clearNotice(): void;
  /** Sends subscribers an event that comes with no change to the state of play. */
  report(event: StoreEvent): void;
}
