import { expect } from '@open-wc/testing';
import * as gameExports from '../../src/index.js';
import * as replayExports from '../../src/entry-points/replay.js';
import { deepAll, deepText, errorsOf, mountIn, nextTask } from '../support/dom.js';

const manifest = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();
const elements = manifest.modules
  .flatMap((module) => module.declarations ?? [])
  .filter((each) => each.tagName);

const READ_WHEN_EMPTY = ['dealer', 'dealer-url', 'mode', 'persist', 'hedge-table board'];

describe('every element', () => {
  it('EL-3 emptying an attribute undoes it, but an empty mode still locks', async () => {
    const { provider, element } = await mountIn('<hedge-game currency="EUR"></hedge-game>');
    await errorsOf(() => {
      element.setAttribute('currency', '');
      provider.setAttribute('mode', '');
    });
    expect([element.currency, provider.mode]).to.eql(['GBP', 'ranked']);
  });

  it('EL-3 is in the manifest', () => {
    const classes = Object.values({ ...gameExports, ...replayExports }).filter(
      ({ prototype }) => prototype instanceof HTMLElement,
    );
    expect(elements.map(({ tagName }) => customElements.get(tagName))).to.have.members(classes);
  });

  for (const { tagName, attributes = [] } of elements) {
    const create = async () => (await mountIn(`<${tagName}></${tagName}>`)).element;

    it(`GU-8 <${tagName}> has no axe violation with no attributes`, async () => {
      await expect(await create()).to.be.accessible();
    });

    for (const { name, fieldName } of attributes) {
      it(`IN-3 <${tagName} ${name}> refuses over 4 kB unread, and EL-3 null restores its default`, async () => {
        const element = await create();
        const initial = element[fieldName];
        expect(initial).not.to.equal(undefined);
        const { errors, lines } = await errorsOf(() =>
          element.setAttribute(name, 'A'.repeat(4097)),
        );
        expect(errors.map(({ code }) => code)).to.eql(['too-large']);
        expect(lines).to.have.length(1);
        expect(lines[0])
          .to.match(new RegExp(`^<${tagName} ${name}="A+…">`))
          .and.have.length.below(200);
        for (const absent of [null, undefined]) {
          expect((await errorsOf(() => (element[fieldName] = absent))).errors).to.eql([]);
          expect(element[fieldName]).to.equal(initial);
        }
      });
    }

    for (const { name, fieldName } of attributes.filter(({ type }) => type?.text === 'boolean')) {
      it(`EL-3 <${tagName} ${name}> is on when present and off for "false"`, async () => {
        const element = await create();
        for (const [text, expected] of [
          ['', true],
          ['false', false],
          ['true', true],
          ['FALSE', false],
        ]) {
          element.setAttribute(name, text);
          await nextTask();
          expect(element[fieldName], text).to.equal(expected);
        }
      });
    }

    const emptyIsAbsent = attributes.filter(
      ({ name, type }) =>
        type?.text !== 'boolean' &&
        ![name, `${tagName} ${name}`].some((each) => READ_WHEN_EMPTY.includes(each)),
    );
    if (emptyIsAbsent.length) {
      it(`EL-3 <${tagName}> takes an empty attribute as absent`, async () => {
        const element = await create();
        for (const { name, fieldName } of emptyIsAbsent) {
          const initial = element[fieldName];
          for (const text of ['', ' ']) {
            const { errors } = await errorsOf(() => element.setAttribute(name, text));
            expect(errors, name).to.eql([]);
            expect(element[fieldName], name).to.eql(initial);
          }
        }
      });
    }
  }

  // These are the attributes whose text is drawn. The game draws its names once it has dealt.
  for (const [tagName, name, otherAttributes] of [
    ['hedge-hand', 'name', 'cards="AcKd"'],
    ['hedge-table', 'names', 'hands="AcKd QsJs"'],
    ['hedge-fence-track', 'names', 'hands="AcKd QsJs"'],
    ['hedge-replay', 'names', 'hands="AcKd QsJs"'],
    ['hedge-game', 'names', ''],
  ]) {
    it(`IN-4 <${tagName} ${name}> shows markup as text`, async () => {
      const markup = `<${tagName} ${name}="<q>Al</q>" ${otherAttributes}></${tagName}>`;
      const { element } = await mountIn(markup, 'motion="none"');
      await element.run?.();
      await nextTask();
      expect(deepText(element)).to.contain('<q>Al</q>');
      expect(deepAll(element, 'q')).to.have.length(0);
    });
  }
});
