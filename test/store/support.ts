import { localDealer } from '../../src/entry-points/game.js';
import { GameStore } from '../../src/store/game-store.js';
import { DEFAULT_OPTIONS } from '../../src/store/options.js';

/** Hand 0 is 2.76 at the hole, and wins. */
export const DEAL = { fixedHands: 'Kd6c 4h5c QdTs', fixedBoard: '8c Kh 2h 5d 3d' };

export const nextTask = () => new Promise((resolve) => setImmediate(resolve));

/** A tab's storage. While `isFull` it takes nothing. */
export function tabStorage() {
  const items = new Map();
  return {
    items,
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new Error('Quota exceeded');
      items.set(key, text);
    },
  };
}

/** A store with nothing to show, and a record of its events. */
export function openStore(options = {}, storage = tabStorage(), sharedStorage = tabStorage()) {
  const presenter = { prepare() {}, gather: async () => {}, play: async (_, reveal) => reveal() };
  const store = new GameStore({
    presenter,
    getStorage: () => storage,
    getSharedStorage: () => sharedStorage,
    approveBet: () => true,
  });
  const events = [];
  const onEvent = (listener) => store.subscribe((_, happened) => happened.forEach(listener));
  onEvent((event) => events.push(event));
  let current = { ...DEFAULT_OPTIONS, isExternal: false };
  const page = {
    store,
    presenter,
    events,
    onEvent,
    get state() {
      return store.snapshot.state;
    },
    of: (type) => events.filter((event) => event.type === type),
    refusals: () => page.of('refused').map(({ refusal }) => [refusal.reason, refusal.droppedMinor]),
    set: (changes) => store.configure((current = { ...current, ...changes })),
    async playTo(stage) {
      do await store.request('run');
      while (page.state.stage !== stage);
    },
  };
  page.set(options);
  return page;
}

/** A page on a host's dealer, whose methods the test may replace. */
export async function openHosted(server = localDealer(DEAL)) {
  const dealer = { load: server.load, advance: server.advance };
  const page = openStore({ dealer, isExternal: true });
  await nextTask();
  return { page, dealer, server };
}
