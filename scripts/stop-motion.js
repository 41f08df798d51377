/**
 * Runs in a page that has loaded the game. It adds a paused game to the page, and returns an object
 * that steps the game to any exact frame. The README's animation and the art tests both use it.
 * @param {Record<string, string>} attributes The game's attributes.
 */
export async function startStopMotion(attributes) {
  /** @type {any} */
  const provider = Object.assign(document.createElement('hedge-provider'), {
    storage: 'none',
    motion: 'full',
    paused: true,
  });
  /** @type {any} */
  const game = document.createElement('hedge-game');
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  document.body.appendChild(provider).append(game);
  await game.updateComplete;

  const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  /** @type {(element: Element) => any[]} */
  const elementsIn = (element) =>
    [...(element.shadowRoot?.querySelectorAll('*') ?? [])].flatMap((child) => [
      child,
      ...elementsIn(child),
    ]);
  const sequences = () => elementsIn(game).flatMap((element) => element.timeline?.sequence ?? []);

  return {
    game,
    elements: () => elementsIn(game),

    /** Starts the next stage, and stops on its first frame. */
    async startStage() {
      void game.run();
      while (!game.shadowRoot.querySelector('hedge-fence-track').timeline.sequence)
        await nextFrame();
    },

    /**
     * Moves every animation forwards. Returns false when there is nothing left to play.
     * @param {number} ms
     */
    async step(ms) {
      for (const sequence of sequences()) sequence.advance(sequence.time + ms);
      await nextFrame();
      return game.state.busy || sequences().length > 0;
    },
  };
}
