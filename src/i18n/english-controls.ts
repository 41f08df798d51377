/** The speed controls' words, kept apart so that a page with only the controls loads no others. */
export const controlWords = {
  'setting.fastPlay': 'Fast Play',
  'setting.gameSpeed': 'Game speed',
  'lock.no-fast-play': 'Fast Play is not available here.',
  'lock.multiplayer': 'Fixed at {speed} in multiplayer games.',
  'lock.ranked': 'Fixed at {speed} in ranked games.',
  'lock.tournament': 'No slower than {speed} in this tournament.',
};
