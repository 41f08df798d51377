import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../src/index.js';
import {
  SETTINGS,
  parseSettingIds,
  DEFAULT_SETTINGS,
  parseSettings,
  readValidSettings,
} from '../../src/settings/settings.js';
import { mount, nextTask, record } from '../support/dom.js';

const KEY = 'hedge:settings:default';
const stored = (key = KEY) => JSON.parse(localStorage.getItem(key));
const provider = (attributes = '') => mount(`<hedge-provider ${attributes}></hedge-provider>`);
const fetchText = async (path) => (await fetch(new URL(path, import.meta.url))).text();

describe('saved settings', () => {
  afterEach(() => localStorage.clear());

  it('SP-3 starts from the defaults, and saves only the fields chosen', async () => {
    const element = await provider('fast-play');
    expect(element.settings).to.eql({
      fastPlay: true,
      gameSpeed: 100,
      sound: false,
      fourHands: false,
      potentialWins: true,
      fourColour: false,
      keyboard: false,
    });
    expect(stored()).to.equal(null);
    element.updateSettings({ gameSpeed: '75%' });
    expect(stored()).to.eql({ version: 1, gameSpeed: 75 });
  });

  it('SP-3 a saved choice wins over an attribute at start-up, but not over a later one', async () => {
    localStorage.setItem(KEY, '{"version":1,"gameSpeed":60,"fastPlay":true}');
    const element = await provider('game-speed="90"');
    const chosen = record(element, 'hedge-settings-change');
    expect(element.settings.gameSpeed).to.equal(60);
    element.setAttribute('game-speed', '80');
    element.fastPlay = false;
    expect(element.settings).to.include({ gameSpeed: 80, fastPlay: false });
    expect([stored().gameSpeed, chosen.length]).to.eql([60, 0]);
    element.updateSettings({ gameSpeed: 60 });
    expect(chosen.map(({ detail }) => detail.gameSpeed)).to.eql([60]);
  });

  it('IN-3 one bad setting refuses the whole update, and names it', async () => {
    const element = await provider();
    expect(() => element.updateSettings({ sound: true, gamespeed: 50 })).to.throw(
      /"gamespeed".*gameSpeed/,
    );
    expect(() => element.updateSettings({ sound: 'loud' })).to.throw(/"loud"/);
    expect([element.settings.sound, stored()]).to.eql([false, null]);
  });

  it('GS-4 restores a profile before the first frame', async () => {
    localStorage.setItem('hedge:settings:p1', '{"version":1,"gameSpeed":65}');
    const page = await mount('<div></div>');
    page.innerHTML =
      '<hedge-provider profile="p1"><hedge-speed-slider></hedge-speed-slider></hedge-provider>';
    const slider = page.querySelector('hedge-speed-slider');
    await slider.updateComplete;
    expect(slider.shadowRoot.querySelector('input').value).to.equal('65');
  });

  it('GS-4 keeps providers on one profile in step, and others apart', async () => {
    const all = [];
    for (const each of [
      'profile="a"',
      'profile="a"',
      'profile="b"',
      'profile="a" storage="none"',
    ]) {
      all.push(await provider(each));
    }
    const chosen = record(document, 'hedge-settings-change');
    all[0].updateSettings({ gameSpeed: 55 });
    expect(all.map((each) => each.settings.gameSpeed)).to.eql([55, 55, 100, 100]);
    expect(chosen.map(({ target }) => target)).to.eql([all[0]]);
    all[3].updateSettings({ gameSpeed: 70 });
    expect([all[3].gameSpeed, stored('hedge:settings:a').gameSpeed]).to.eql([70, 55]);
    all[2].profile = 'a';
    expect(all[2].settings.gameSpeed).to.equal(55);
  });

  it('GS-4 follows a save in another tab', async () => {
    const element = await provider();
    localStorage.setItem(KEY, '{"version":1,"fastPlay":true}');
    dispatchEvent(new StorageEvent('storage', { key: KEY }));
    await nextTask();
    expect(element.resolved.playSpeed).to.equal(0.5);
  });

  it('GS-7 opens version 1 whole', async () => {
    localStorage.setItem(KEY, await fetchText('../fixtures/settings-v1.json'));
    expect((await provider()).settings).to.eql({
      fastPlay: true,
      gameSpeed: 75,
      sound: true,
      fourHands: true,
      potentialWins: false,
      fourColour: true,
      keyboard: true,
    });
  });

  it('GS-7 has a schema that gives every field and its default', async () => {
    const { version, ...fields } = JSON.parse(
      await fetchText('../../src/settings/settings.schema.json'),
    ).properties;
    expect(version.minimum).to.equal(1);
    const defaults = Object.entries(fields).map(([name, field]) => [name, field.default]);
    expect(Object.fromEntries(defaults)).to.eql(DEFAULT_SETTINGS);
    for (const [name, { type, minimum, maximum }] of Object.entries(fields)) {
      const good = type === 'boolean' ? [true, false] : [minimum, maximum];
      const bad = type === 'boolean' ? [1, 'true'] : [minimum - 1, maximum + 1, true];
      expect([...good, ...bad].filter(SETTINGS[name].isStorable), name).to.eql(good);
    }
  });

  it('TH-4 reads a list of settings however it is written, and names an unknown one', () => {
    for (const list of [
      'fast-play four-colour',
      ' Fast-Play,fourColor ',
      ['fastPlay', 'four_colour'],
    ]) {
      expect(parseSettingIds(list)).to.eql(['fast-play', 'four-colour']);
    }
    expect(parseSettingIds('')).to.eql([]);
    expect(() => parseSettingIds('sound music')).to.throw(
      '"music": expected fast-play, game-speed',
    );
  });

  it('GS-7 a damaged field falls back alone; unknown fields and a higher version survive', async () => {
    localStorage.setItem(KEY, '{"version":4,"fastPlay":true,"gameSpeed":"slow","hat":{"size":7}}');
    const element = await provider();
    expect(element.settings).to.include({ fastPlay: true, gameSpeed: 100 });
    element.updateSettings({ gameSpeed: 80 });
    expect(stored()).to.eql({ version: 4, fastPlay: true, gameSpeed: 80, hat: { size: 7 } });
  });

  it('GS-7 works in memory while storage is full, and saves it all once there is room', async () => {
    const [one, other] = [await provider(), await provider()];
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    try {
      one.updateSettings({ sound: true });
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect([one.settings.sound, other.settings.sound, stored()]).to.eql([true, true, null]);
    one.updateSettings({ keyboard: true });
    expect(stored()).to.eql({ version: 1, sound: true, keyboard: true });
  });

  it('IN-3 the settings parsers give sound values or throw HedgeError', () => {
    const names = fc.constantFrom(...Object.keys(DEFAULT_SETTINGS), 'other', 'toString');
    const fields = fc.dictionary(
      names,
      fc.oneof(fc.anything(), fc.boolean(), fc.integer({ min: 0, max: 120 })),
    );
    const isValid = (settings) =>
      Object.entries(settings).every(([name, value]) =>
        name === 'gameSpeed'
          ? value >= 50 && value <= 100 && value % 5 === 0
          : typeof DEFAULT_SETTINGS[name] === 'boolean' && typeof value === 'boolean',
      );
    const options = { seed: 7, numRuns: 500 };
    fc.assert(
      fc.property(fields, (input) => isValid(readValidSettings(input))),
      options,
    );
    fc.assert(
      fc.property(fc.oneof(fields, fc.anything()), (input) => {
        try {
          return isValid(parseSettings(input));
        } catch (error) {
          return error.name === 'HedgeError';
        }
      }),
      options,
    );
    expect(() => parseSettings({ gameSpeed: '5'.repeat(5000) })).to.throw(/4 kB/);
  });
});
