import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/index.js';
import { deep, deepText, focused, mountIn, nextTask, record } from '../support/dom.js';

const CONTROLS = [
  {
    tag: 'hedge-fast-play-toggle',
    label: 'Fast Play',
    key: ' ',
    property: 'checked',
    from: false,
    to: true,
    data: [null, 'on'],
    lock: 'no-fast-play',
    reason: 'not available',
    setting: 'fastPlay',
  },
  {
    tag: 'hedge-speed-slider',
    label: 'Game speed',
    key: 'ArrowLeft',
    property: 'value',
    from: 100,
    to: 95,
    data: ['100', '95'],
    lock: 'mode="ranked"',
    reason: 'Fixed at 100% in ranked',
    setting: 'gameSpeed',
  },
];

async function press(control, key) {
  control.focus();
  await sendKeys({ press: key });
  await nextTask();
}

for (const { tag, label, key, property, from, to, data, lock, reason, setting } of CONTROLS) {
  describe(`<${tag}>`, () => {
    async function inForm(providerAttributes, attributes = '') {
      const { provider, element: form } = await mountIn(
        `<form><label for="it">Outer</label><fieldset><${tag} id="it" name="pace" ${attributes}></${tag}></fieldset></form>`,
        providerAttributes,
      );
      const control = form.querySelector(tag);
      return {
        provider,
        form,
        control,
        input: deep(control, 'input'),
        value: () => new FormData(form).get('pace'),
      };
    }

    it('SP-7 is a labelled native input that chooses, and fires input then change', async () => {
      const { provider, form, control, input } = await inForm();
      const events = record(form, 'input', 'change');
      expect(input.labels[0].textContent).to.contain(label);
      await press(control, key);
      expect([control[property], provider.settings[setting]]).to.eql([to, to]);
      expect(events.map(({ type, target }) => [type, target])).to.eql([
        ['input', control],
        ['change', control],
      ]);
    });

    it('SP-7 shows what the context holds, with no event of its own', async () => {
      const { provider, form, input } = await inForm();
      const events = record(form, 'input', 'change');
      provider.updateSettings({ [setting]: to });
      await nextTask();
      expect([String(input[property]), events.length]).to.eql([String(to), 0]);
    });

    it('SP-7 gives its form a value, which a reset leaves alone', async () => {
      const { form, control, value } = await inForm();
      expect(value()).to.equal(data[0]);
      control[property] = to;
      form.reset();
      await nextTask();
      expect([value(), control[property]]).to.eql([data[1], to]);
    });

    it('SP-7 answers to a <label for>', async () => {
      const { form, control, input } = await inForm();
      form.querySelector('label').click();
      expect(focused()).to.equal(input);
      expect(control[property]).to.equal(property === 'checked' ? to : from);
    });

    it('SP-7 follows a disabled fieldset, and its own disabled', async () => {
      const { form, control, input, value } = await inForm('fast-play');
      for (const owner of [form.querySelector('fieldset'), control]) {
        for (const disabled of [true, false]) {
          owner.disabled = disabled;
          await nextTask();
          expect([input.disabled, value() === null]).to.eql([disabled, disabled]);
        }
      }
    });

    it('EL-3 disabled="false" leaves it in use', async () => {
      const { control, value } = await inForm('', 'disabled="false"');
      await press(control, key);
      expect(value()).to.equal(data[1]);
    });

    it('SP-7 when locked it stays focusable, says why, and changes nothing', async () => {
      const { provider, form, control, input } = await inForm(lock);
      const events = record(form, 'input', 'change');
      await press(control, key);
      expect(focused()).to.equal(input);
      expect(input.getAttribute('aria-disabled')).to.equal('true');
      expect(deepText(control)).to.contain(reason);
      expect([String(input[property]), provider.settings[setting], events.length]).to.eql([
        String(from),
        from,
        0,
      ]);
      await expect(control).to.be.accessible();
    });

    it('GU-4 a value set before it is on the page goes to the provider it joins', async () => {
      const { provider } = await mountIn('');
      provider.append(Object.assign(document.createElement(tag), { [property]: to }));
      await nextTask();
      expect([provider.settings[setting], localStorage.length]).to.eql([to, 0]);
    });
  });
}

describe('the speed slider’s range', () => {
  const SLIDER = '<hedge-speed-slider></hedge-speed-slider>';

  it('GS-1 runs from 50% to 100% in steps of 5, and starts at 100%', async () => {
    const { element: slider } = await mountIn(SLIDER);
    const input = deep(slider, 'input');
    expect(input).to.include({ min: '50', max: '100', step: '5', value: '100' });
    await press(slider, 'Home');
    expect([slider.value, input.getAttribute('aria-valuetext')]).to.eql([50, '50%']);
  });

  it('GS-3 stops at a tournament’s least speed', async () => {
    const { element: slider } = await mountIn(
      SLIDER,
      'mode="tournament" tournament-min-speed="75"',
    );
    await press(slider, 'Home');
    expect([slider.value, deep(slider, 'input').value]).to.eql([75, '75']);
    expect(deepText(slider)).to.contain('No slower than 75%');
  });
});
