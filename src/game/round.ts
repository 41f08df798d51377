export type Activity = 'ready';
