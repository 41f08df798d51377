// Loaded before the product. `census()` names everything started since, and not yet stopped.
{
  const started = new Map();
  const animations = [];

  /** Tells `note` of every call to a method, with its target, arguments and result. */
  const watch = (owner, method, note) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const result = original.apply(this, args);
      note(this ?? window, args, result);
      return result;
    };
  };

  const listeners = new Set();
  const captures = (options) => Boolean(options?.capture ?? options === true);
  const listenerOf = (target, [type, callback, options]) => [
    target,
    type,
    callback,
    captures(options),
  ];
  const forget = (listener) => {
    for (const known of listeners) {
      if (known.every((part, index) => part === listener[index])) listeners.delete(known);
    }
  };
  // A listener on a node of the game's own goes when that node does.
  const outlasts = (target) => !(target instanceof Node) || !target.getRootNode().host;
  watch(EventTarget.prototype, 'addEventListener', (target, args) => {
    if (!outlasts(target)) return;
    forget(listenerOf(target, args));
    listeners.add(listenerOf(target, args));
  });
  watch(EventTarget.prototype, 'removeEventListener', (target, args) =>
    forget(listenerOf(target, args)),
  );

  for (const { name, prototype } of [MutationObserver, ResizeObserver, IntersectionObserver]) {
    watch(prototype, 'observe', (observer) => started.set(observer, name));
    watch(prototype, 'disconnect', (observer) => started.delete(observer));
  }

  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    // None is left to fire, so one that is never cancelled is always counted.
    let lastId = 0;
    window[start] = () => (started.set(start + ++lastId, start), lastId);
    window[stop] = (id) => started.delete(start + id);
  }

  watch(Element.prototype, 'animate', (_target, _args, animation) => animations.push(animation));

  window.census = () => [
    ...[...listeners]
      .filter(([target]) => !(target instanceof Node) || target.isConnected)
      .map(([target, type]) => `${type} listener on ${target.constructor.name}`),
    ...started.values(),
    ...animations.filter(({ playState }) => playState !== 'idle').map(() => 'animation'),
  ];
}
