const WITNESS = '<script src="/test/hosts/support/witness.js"></script>';
export const MODULE = '<script type="module" src="/dist/hedge-elements.js"></script>';
export const CLASSIC = '<script src="/dist/hedge-elements.iife.js"></script>';

export const HANDS = 'AcKd QsJs 8h7c';
/** Hand 0 leads until the river, where the hand at `winner` makes its draw. */
export const FLUSH = { board: 'Ah 3s 9s Td 2s', winner: 1 };
export const STRAIGHT = { board: 'Ah 3s 9s Td 6d', winner: 2 };

export const OWN_LAYOUT = `<hedge-fence-track></hedge-fence-track><hedge-table></hedge-table>
  <hedge-chip-rack></hedge-chip-rack><hedge-balance></hedge-balance>
  <hedge-run-button></hedge-run-button>`;

export const gameTag = ({ attributes = '', content = '', deal = FLUSH } = {}) =>
  `<hedge-game fixed-hands="${HANDS}" fixed-board="${deal.board}" ${attributes}>${content}</hedge-game>`;

/** For sequences that must end by themselves: real motion, a few frames long. */
export const BRIEF_MOTION = `:root {
  ${['stagger', 'launch', 'flight-min', 'flight-max', 'flip', 'gather', 'settle', 'win']
    .map((name) => `--hedge-duration-${name}: 10ms;`)
    .join(' ')}
  --hedge-track-speed: 20000;
}`;

/** A partner's page. Its first script is always the witness. */
export const pageOf = ({ head = MODULE, css = '', body = gameTag() } = {}) =>
  `<!doctype html><html lang="en"><head>${WITNESS}${head}
  <style>${css} html { scrollbar-width: none } body { margin: 0; font-family: sans-serif }</style>
  </head><body>${body}</body></html>`;
