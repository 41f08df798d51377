export const ACTIVITIES = ['ready', 'playing', 'pausing', 'waiting', 'failed'] as const;

/**
 * What the game is doing. `waiting` means that the dealer is slow or has not been set yet. `failed`
 * lasts until a retry succeeds.
 */
export type Activity = (typeof ACTIVITIES)[number];

/** Whether the next step is a press of Run. */
export const waitsForPlayer = (activity: Activity): boolean =>
  activity === 'ready' || activity === 'failed';
