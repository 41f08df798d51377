import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../../scripts/languages.js';
import { fromRoot } from '../../scripts/root.js';
import { readSourceTexts } from '../../scripts/source-texts.js';
import { checkTranslation } from '../../src/cli/check-translation.js';
import { english } from '../../src/i18n/english.js';
import { replayWords } from '../../src/i18n/english-replay.js';
import { PLACEHOLDER } from '../../src/i18n/phrase.js';
import { languages } from '../../src/i18n/registry.js';

const source = readSourceTexts();

describe('the notes for translators', () => {
  const keysWhere = (isWrong) =>
    [...source].filter(([, each]) => isWrong(each)).map(([key]) => key);

  it('are read with exactly the texts that the elements show', () => {
    const texts = Object.fromEntries([...source].map(([key, { text }]) => [key, text]));
    expect(texts).to.eql({ ...english, ...replayWords });
  });

  it('exist for every key', () => {
    expect(keysWhere(({ note }) => !note)).to.eql([]);
  });

  it('explain every placeholder', () => {
    const hasUnexplained = ({ text, note }) =>
      text.match(PLACEHOLDER)?.some((name) => !note.includes(name));
    expect(keysWhere(hasUnexplained)).to.eql([]);
  });

  it('refer only to keys that exist', () => {
    const hasUnknownKey = ({ note }) =>
      note.match(/(?<=`)\w+\.[\w.-]+(?=`)/g)?.some((key) => !source.has(key));
    expect(keysWhere(hasUnknownKey)).to.eql([]);
  });
});

for (const lang of LANGUAGES) {
  describe(`the language file ${lang}`, () => {
    it('GU-9 has every text, with its placeholders, and names buttons as they are labelled', async () => {
      await import(`../../src/i18n/languages/${lang}.ts`);
      const words = languages.words.get(lang.toLowerCase());
      expect(words, `the file must register "${lang}"`).to.be.an('object');
      const entries = Object.entries(words).map(([key, value]) => ({ key, value }));
      const problems = checkTranslation(entries, source).map(({ message }) => message);
      expect(problems.join('\n')).to.equal('');
    });

    it('is named by a language tag, and says who wrote it', () => {
      expect(Intl.getCanonicalLocales(lang)).to.eql([lang]);
      const code = readFileSync(fromRoot(`src/i18n/languages/${lang}.ts`), 'utf8');
      expect(code).to.match(/^\/\/ .*This translation is (machine-written|by .+)\./m);
    });
  });
}
