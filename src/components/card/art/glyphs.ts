/**
 * The sign of each suit, about 40 units across. The commands are relative to the sign's centre, so
 * that one path can hold all the pips of a card.
 */
export const SUIT_SHAPES: Record<string, string> = {
  c: 'm-1 7a10 10 0 1 1-6-13a10 10 0 1 1 14 0a10 10 0 1 1-6 13q1 10 7 14h-16q6-4 7-14z',
  d: 'm0-23q7 13 18 23q-11 10-18 23q-7-13-18-23q11-10 18-23z',
  h: 'm0 21c-5-11-20-19-20-30c0-13 17-15 20-2c3-13 20-11 20 2c0 11-15 19-20 30z',
  s: 'm0-22c5 10 19 17 19 27c0 10-13 12-18 3q1 9 7 13h-16q6-4 7-13c-5 9-18 7-18-3c0-10 14-17 19-27z',
};

/**
 * The strokes of each rank, in a box of 20 by 32. They are paths instead of text, so they look the
 * same in every font.
 */
export const RANK_STROKES: Record<string, string> = {
  2: 'M1 8C1-3 19-3 19 8C19 17 3 20 1 32H20',
  3: 'M2 0H18L9 12C24 12 22 32 10 32Q3 32 1 27',
  4: 'M15 32V0L0 23H21',
  5: 'M18 0H4L2 14C24 5 24 32 10 32Q4 32 1 28',
  6: 'M16 1C5-3 1 8 1 21C1 36 19 35 19 22S3 9 1 20',
  7: 'M1 0H19Q9 15 7 32',
  8: 'M10 14C-1 14 0 0 10 0S21 14 10 14C-2 14-2 32 10 32S22 14 10 14',
  9: 'M4 31C15 35 19 24 19 11C19-4 1-3 1 10S17 23 19 12',
  T: 'M-4 3 0 0V32M9 8C9-3 24-3 24 8V24C24 35 9 35 9 24Z',
  J: 'M9 0H17V23C17 35 2 35 2 24',
  Q: 'M0 11C0-4 20-4 20 11V20C20 35 0 35 0 20ZM11 22 22 34',
  K: 'M2 0V32M19 0 2 19M9 12 20 32',
  A: 'M-1 32 10 0 21 32M3 23H17',
};
