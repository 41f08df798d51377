/**
 * WebDriver's code points for named keys.
 * @type {Record<string, number>}
 */
const NAMED_KEYS = {
  Space: 0x20,
  Backspace: 0xe003,
  Tab: 0xe004,
  Enter: 0xe006,
  Shift: 0xe008,
  Control: 0xe009,
  Alt: 0xe00a,
  Escape: 0xe00c,
  PageUp: 0xe00e,
  PageDown: 0xe00f,
  End: 0xe010,
  Home: 0xe011,
  ArrowLeft: 0xe012,
  ArrowUp: 0xe013,
  ArrowRight: 0xe014,
  ArrowDown: 0xe015,
  Delete: 0xe017,
  Meta: 0xe03d,
};
const MOUSE_BUTTONS = ['left', 'middle', 'right'];

/** @typedef {{ button?: string }} ButtonOptions */

/** @type {(type: string, key: string) => object} */
const keyAction = (type, key) => {
  const code = NAMED_KEYS[key];
  return { type, value: code ? String.fromCodePoint(code) : key };
};

/** @type {(key: string) => object[]} */
const keyStroke = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];

/** @type {(type: string, options?: ButtonOptions) => object} */
const buttonAction = (type, options) => ({
  type,
  button: MOUSE_BUTTONS.indexOf(options?.button ?? 'left'),
});

/** @type {(x: number, y: number) => object} */
const moveAction = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });

/**
 * Implements the part of Puppeteer's `Page` that `sendKeys` and `sendMouse` call, using WebDriver.
 * @param {import('./webdriver.js').Session} session
 */
export function webkitInput({ send }) {
  /** @type {(type: string, actions: object[]) => Promise<void>} */
  const perform = (type, actions) =>
    send('POST', '/actions', {
      actions: [{ type, id: type, actions, parameters: { pointerType: 'mouse' } }],
    });

  return {
    /** @type {Record<string, (keys: string) => Promise<void>>} */
    keyboard: {
      down: (key) => perform('key', [keyAction('keyDown', key)]),
      up: (key) => perform('key', [keyAction('keyUp', key)]),
      press: (key) => perform('key', keyStroke(key)),
      type: (text) => perform('key', [...text].flatMap(keyStroke)),
    },
    mouse: {
      /** @type {(x: number, y: number) => Promise<void>} */
      move: (x, y) => perform('pointer', [moveAction(x, y)]),
      /** @type {(options?: ButtonOptions) => Promise<void>} */
      down: (options) => perform('pointer', [buttonAction('pointerDown', options)]),
      /** @type {(options?: ButtonOptions) => Promise<void>} */
      up: (options) => perform('pointer', [buttonAction('pointerUp', options)]),
      /** @type {(x: number, y: number, options?: ButtonOptions) => Promise<void>} */
      click: (x, y, options) =>
        perform('pointer', [
          moveAction(x, y),
          buttonAction('pointerDown', options),
          buttonAction('pointerUp', options),
        ]),
      reset: () => send('DELETE', '/actions'),
    },
  };
}
