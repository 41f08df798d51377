import { ContextEvent } from '@lit/context';
import { expect } from '@open-wc/testing';
import { providerChanges } from '../../src/context/context.js';
import { mount, nextTask } from '../support/dom.js';
import { DEAL, mountGame } from '../support/game.js';

/** The game context's keys in the two earlier releases, and in a later one. */
const EARLIER_KEYS = ['hedge-elements.game', 'hedge-elements.game.2'].map(Symbol.for);
const LATER_KEY = Symbol.for('hedge-elements.game.4');

/** Makes an element provide a game context, as every release's game does when it connects. */
function actAsGame(element, key) {
  element.addEventListener('context-request', (request) => {
    if (request.context === key) request.callback({});
  });
  providerChanges.notify(key);
}

/** Makes an element ask for a game context, as every release's tags do. Returns a way to stop. */
function actAsTag(element, key) {
  const ask = () => element.dispatchEvent(new ContextEvent(key, element, () => {}));
  ask();
  return providerChanges.add((changed) => changed === key && ask());
}

describe('tags and games of different versions', () => {
  const { warn } = console;
  let warnings;
  const warnedTags = () =>
    warnings
      .filter((line) => line.includes('incompatible versions of hedge-elements'))
      .map((line) => line.split(' ')[0]);
  beforeEach(() => {
    warnings = [];
    console.warn = (line) => warnings.push(line);
  });
  afterEach(() => (console.warn = warn));

  for (const key of EARLIER_KEYS) {
    it(`GU-16 each tag inside a game with the key ${key.description} warns once`, async () => {
      const game = await mount('<div></div>');
      actAsGame(game, key);
      game.innerHTML = '<hedge-run-button></hedge-run-button><hedge-table></hedge-table>';
      await nextTask();
      game.append(game.firstChild);
      providerChanges.notify(key);
      expect(warnedTags()).to.eql(['<hedge-run-button>', '<hedge-table>']);
    });

    it(`GU-16 a tag warns when a game with the key ${key.description} is defined after it`, async () => {
      const game = await mount('<div><hedge-balance></hedge-balance></div>');
      expect(warnedTags()).to.eql([]);
      actAsGame(game, key);
      expect(warnedTags()).to.eql(['<hedge-balance>']);
    });

    it(`GU-16 a game warns of a tag with the key ${key.description} that was there first`, async () => {
      const page = await mount('<div></div>');
      const tag = document.createElement('old-button');
      const stop = actAsTag(tag, key);
      const game = document.createElement('hedge-game');
      game.append(tag);
      page.append(game);
      stop();
      expect(warnedTags()).to.eql(['<old-button>']);
    });
  }

  it('GU-16 a game warns once of a tag from a later version', async () => {
    const { game } = await mountGame(DEAL, '', '<new-button></new-button>');
    const stop = actAsTag(game.firstChild, LATER_KEY);
    providerChanges.notify(LATER_KEY);
    stop();
    expect(warnedTags()).to.eql(['<new-button>']);
  });

  it('GU-16 tags of the same version do not warn, inside a game or alone', async () => {
    await mount('<hedge-run-button></hedge-run-button>');
    const { game } = await mountGame();
    await game.run();
    game.parentNode.append(game);
    await nextTask();
    expect(warnings).to.eql([]);
  });
});
