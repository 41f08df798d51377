// That each language is complete is tested in Node, in test/cli/shipped-languages.test.ts.
import { expect } from '@open-wc/testing';
import '../../src/components/card/define.js';
import { registerLanguage } from '../../src/i18n/register-language.js';
import { deep, mount, nextTask } from '../support/dom.js';
import { loadLanguage } from '../support/languages.js';

const mountQueen = (lang) => mount(`<hedge-card lang="${lang}" card="Qh"></hedge-card>`);
const nameOf = (card) => deep(card, '[role=img]').getAttribute('aria-label');
const queenIn = async (lang) => nameOf(await mountQueen(lang));

describe('a language file', () => {
  for (const [lang, queenOfHearts] of Object.entries({
    de: 'Herz-Dame',
    es: 'reina de corazones',
    fr: 'dame de cœur',
    pt: 'dama de copas',
    ar: 'ملكة كبة',
    it: 'donna di cuori',
    nl: 'hartenvrouw',
    pl: 'dama kier',
    tr: 'kupa kız',
    ja: 'ハートのQ',
    ko: '하트 Q',
    'zh-Hans': '红桃Q',
    hi: 'पान बेगम',
  })) {
    it(`GU-9 translates an element that was drawn before ${lang} loaded`, async () => {
      const card = await mountQueen(lang);
      expect(nameOf(card)).to.equal('queen of hearts');
      await loadLanguage(lang);
      await nextTask();
      expect(nameOf(card)).to.equal(queenOfHearts);
    });
  }
});

describe('Chinese', () => {
  before(() => loadLanguage('zh-Hans'));

  for (const lang of ['zh', 'zh-CN', 'zh_cn', 'zh-SG', 'zh-Hans', 'zh-Hans-HK']) {
    it(`GU-9 is Simplified for ${lang}`, async () => {
      expect(await queenIn(lang)).to.equal('红桃Q');
    });
  }

  for (const lang of ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN']) {
    it(`GU-9 is not Simplified for ${lang}, whose readers use Traditional`, async () => {
      expect(await queenIn(lang)).to.equal('queen of hearts');
    });
  }

  it('GU-9 takes a page’s own texts from zh and from zh-Hant', async () => {
    registerLanguage('zh', { 'suit.h': '红心' });
    registerLanguage('zh-Hant', { 'suit.h': '紅心', 'card.name': '{suit}{rank}' });
    expect([await queenIn('zh-CN'), await queenIn('zh-TW')]).to.eql(['红心Q', '紅心queen']);
  });
});

describe('a translator’s file', () => {
  it('GU-9 is registered as it is, with its notes and the commas of its language', async () => {
    const file = {
      'card.name': '{rank}/{suit}',
      '@card.name': { description: 'The name of a playing card.' },
      'rank.one': '2，3，4，5，6，7，8，9，10、knekt، dam, kung, ess',
    };
    registerLanguage('sv', file);
    expect(await queenIn('sv')).to.equal('dam/hearts');
  });
});
