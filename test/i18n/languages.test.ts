import { expect } from '@open-wc/testing';
import '../../src/components/card/define.js';
import { english as gameWords } from '../../src/i18n/english.js';
import { replayWords } from '../../src/i18n/english-replay.js';
import { languages } from '../../src/i18n/registry.js';
import { RANKS } from '../../src/poker/cards.js';
import { deep, mount, nextTask } from '../support/dom.js';

const english = { ...gameWords, ...replayWords };

const QUEEN_OF_HEARTS = {
  de: 'Herz-Dame',
  es: 'reina de corazones',
  fr: 'dame de cœur',
  pt: 'dama de copas',
  ar: 'ملكة كبة',
};

const placeholdersOf = (words) =>
  Object.fromEntries(
    Object.entries(words).map(([key, phrase]) => [key, (phrase.match(/\{.*?\}/g) ?? []).sort()]),
  );

for (const [lang, queenOfHearts] of Object.entries(QUEEN_OF_HEARTS)) {
  describe(`the language file ${lang}`, () => {
    const load = async () => {
      await import(`../../src/i18n/languages/${lang}.ts`);
      return languages.words.get(lang);
    };

    it('GU-9 translates an element that was drawn before it loaded', async () => {
      const card = await mount(`<hedge-card lang="${lang}" card="Qh"></hedge-card>`);
      const name = () => deep(card, '[role=img]').getAttribute('aria-label');
      expect(name()).to.equal('queen of hearts');
      await load();
      await nextTask();
      expect(name()).to.equal(queenOfHearts);
    });

    it('has every English word, and no other', async () => {
      const words = await load();
      expect(Object.keys(words)).to.have.members(Object.keys(english));
      expect(Object.keys(words).filter((key) => !words[key].trim())).to.eql([]);
    });

    it('keeps the placeholders of every phrase', async () => {
      expect(placeholdersOf(await load())).to.eql(placeholdersOf(english));
    });

    it('gives each rank a name of its own', async () => {
      const words = await load();
      for (const key of ['rank.one', 'rank.many']) {
        expect(words[key].split(',')).to.have.length(RANKS.length);
        expect(new Set(words[key].split(',')).size).to.equal(RANKS.length);
      }
    });

    it('names buttons in its prompts as the buttons are labelled', async () => {
      const words = await load();
      expect(words['prompt.idle']).to.include(words['run.deal']);
      expect(words['prompt.bet']).to.include(words['run.run']);
      expect(words['prompt.closed']).to.include(words['run.run']);
      expect(words['prompt.broke']).to.include(words['balance.refill']);
    });
  });
}
