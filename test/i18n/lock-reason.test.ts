import { expect } from '@open-wc/testing';
import '../../src/components/provider/define.js';
import '../../src/components/speed-slider/define.js';
import { deep, mount } from '../support/dom.js';

async function reasonWith(attributes) {
  const provider = await mount(
    `<hedge-provider ${attributes}><hedge-speed-slider></hedge-speed-slider></hedge-provider>`,
  );
  const slider = provider.querySelector('hedge-speed-slider');
  await slider.updateComplete;
  return deep(slider, '[part~=lock-reason]').textContent.trim();
}

describe('the reason that the speed slider gives in a tournament', () => {
  for (const [minimum, reason] of [
    ['', 'Fixed at 100% in this tournament.'],
    ['tournament-min-speed="100"', 'Fixed at 100% in this tournament.'],
    // A minimum is rounded up to the next step of 5.
    ['tournament-min-speed="96"', 'Fixed at 100% in this tournament.'],
    ['tournament-min-speed="95"', 'No slower than 95% in this tournament.'],
  ]) {
    it(`GS-3 is "${reason}" with ${minimum || 'no minimum speed'}`, async () => {
      expect(await reasonWith(`mode="tournament" ${minimum}`)).to.equal(reason);
    });
  }

  for (const [lang, start] of Object.entries({
    de: 'In diesem Turnier fest auf',
    es: 'Fija al',
    fr: 'Fixée à',
    pt: 'Fixa em',
    ar: 'ثابتة عند',
  })) {
    it(`GS-3 says in ${lang} that the speed is fixed when there is no minimum`, async () => {
      await import(`../../src/i18n/languages/${lang}.ts`);
      const percent = new Intl.NumberFormat(lang, {
        style: 'percent',
        numberingSystem: 'latn',
      }).format(1);
      expect(await reasonWith(`mode="tournament" lang="${lang}"`)).to.contain(
        `${start} ${percent}`,
      );
    });
  }
});
