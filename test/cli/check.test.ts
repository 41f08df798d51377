import { expect } from 'chai';
import { readSourceTexts } from '../../scripts/source-texts.js';
import { checkTranslation } from '../../src/cli/check-translation.js';
import { readTranslation } from '../../src/cli/read-translation.js';
import { formatTemplate } from '../../src/cli/template.js';

const source = readSourceTexts();

function problemsIn(file: string | Buffer, isPartial = true): string[] {
  const { entries, problems } = readTranslation(Buffer.from(file));
  return [...problems, ...(entries ? checkTranslation(entries, source, isPartial) : [])].map(
    ({ line = 0, level, message }) => `${line} ${level}: ${message}`,
  );
}

function expectOneProblem(file: string | Buffer, expected: RegExp): void {
  const problems = problemsIn(file);
  expect(problems).to.have.length(1);
  expect(problems[0]).to.match(expected);
}

describe('the check of a translation', () => {
  it('passes the template', () => {
    expect(problemsIn(formatTemplate(source, {}), false)).to.eql([]);
  });

  it('reports a missing key with its English and its note', () => {
    const words = JSON.parse(formatTemplate(source, {}));
    delete words['run.run'];
    expect(problemsIn(JSON.stringify(words), false)).to.eql([
      `0 error: run.run is missing. English: "Run" Note: ${source.get('run.run').note}`,
    ]);
  });

  for (const words of [
    { 'said.bet': '{price}: {number}, {amount}' },
    { 'hand.name': '{number} ({number})' },
    { 'rank.one': '二、三、四、五、六、七、八、九、十，J, Q ،K,A' },
    { '@@locale': 'sv', '@run.run': { description: '{' } },
  ]) {
    it(`accepts ${JSON.stringify(words)}`, () => {
      expect(problemsIn(JSON.stringify(words))).to.eql([]);
    });
  }

  for (const [words, expected] of [
    [{ 'hand.name': 'Hand' }, /error: hand.name lacks the placeholder \{number\}/],
    [{ 'hand.name': 'Hand {nummer}' }, /unknown placeholder \{nummer\}. Write exactly \{number\}/],
    [{ 'hand.name': 'Hand {Number}' }, /unknown placeholder \{Number\}/],
    [{ 'run.run': 'Kör {number}' }, /This text has no placeholders/],
    ...['{ number }', '{{number}}', '{number', '｛number｝', '{número}'].map((text) => [
      { 'hand.name': text },
      /broken placeholder. Write exactly \{number\}/,
    ]),
    [{ 'run.go': 'Kör' }, /"run.go" is not a known key.$/],
    [{ 'Run.new-round ': 'Ny' }, /Did you mean "run.newRound"\?/],
    [{ run: { run: 'Kör' } }, /run is a nested object/],
    [{ 'run.run': null }, /run.run must be a text/],
    [{ 'run.run': ' ' }, /run.run is empty/],
    [{ 'run.run': 'K\ufffdr' }, /A letter was lost/],
    [{ 'rank.one': '2,3,4,5,6,7,8,9,10,J,Q,Q,A' }, /13 different names with commas, but it has 12/],
    [{ 'rank.many': '2,,3,4,5,6,7,8,9,10,J,Q,K,A' }, /an extra comma/],
    [{ 'run.deal': 'Ge', 'prompt.idle': 'Tryck Dela.' }, /warning: .* the button "Ge"/],
  ] as [object, RegExp][]) {
    it(`reports ${JSON.stringify(words)}`, () => expectOneProblem(JSON.stringify(words), expected));
  }
});

describe('a translation file, as people save it', () => {
  const LINES = ['{', '"run.run": "Kör",', '"hand.name": "Hand"', '}'];
  const FOUND = '3 error: hand.name lacks the placeholder {number}.';

  for (const [name, file] of Object.entries({
    'LF line ends': LINES.join('\n'),
    'CRLF line ends': LINES.join('\r\n'),
    'CR line ends': LINES.join('\r'),
    'a byte order mark': `\ufeff${LINES.join('\r\n')}\r\n\r\n`,
  })) {
    it(`is read with ${name}`, () => expect(problemsIn(file)).to.eql([FOUND]));
  }

  it('is still checked in UTF-16, with the advice to save it as UTF-8', () => {
    const bytes = () => Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le');
    for (const file of [bytes(), bytes().swap16()]) {
      const [encoding, ...others] = problemsIn(file);
      expect(encoding).to.match(/saved as UTF-16.*save the file again as UTF-8/);
      expect(others).to.eql([FOUND]);
    }
  });

  const entry = (text: string): string => `{\n  "run.deal": "Ge",\n  ${text}\n}`;

  for (const [name, file, expected] of [
    ['Windows-1252', Buffer.from(LINES.join('\n'), 'latin1'), /not UTF-8/],
    ['UTF-16 with no mark', Buffer.from('{}', 'utf16le'), /not UTF-8/],
    ['nothing in it', '\n', /is empty/],
    ['a list', '["Kör"]', /must be one JSON object/],
    ['a script', "registerLanguage('sv', { 'run.run': 'Kör' });", /must be one JSON object/],
    ['a module', 'export default { "run.run": "Kör" };', /must be one JSON object/],
    ['a repeated key', entry('"run.deal": "Dela"'), /^2 .*run.deal is set again on line 3/],
    ['a last comma', entry('"run.run": "Kör",'), /^4 .*Remove the comma/],
    ['a comment', entry('// Knapp'), /^3 .*column 3. JSON has no comments/],
    ['curly quotes', entry('"run.run": “Kör”'), /^3 .*column 14. .*straight double quotes/],
    ['single quotes', entry("'run.run': 'Kör'"), /^3 .*straight double quotes/],
    ['a full-width colon', entry('"run.run"："出走"'), /^3 .*Replace ： with an ASCII/],
    ['a no-break space', entry('"run.run":\u00a0"Kör"'), /^3 .*special kind of space/],
    ['a lost comma', entry('"run.run": "Kör"\n"rack.undo": "Ångra"'), /^4 .*comma or a colon/],
    ['a lost quote', entry('"run.run": "Kör'), /^3 .*must end with "/],
    ['a quote in a text', entry('"run.run": "Tryck "Kör" nu"'), /^3 .*write \\"/],
    ['a lost end', '{ "run.run": "Kör"', /ends too early/],
  ] as [string, string | Buffer, RegExp][]) {
    it(`gets one clear error for ${name}`, () => expectOneProblem(file, expected));
  }
});
