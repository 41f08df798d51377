import { expect, oneEvent } from '@open-wc/testing';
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

    it('TH-1 has a part for its input, with its states as further names', async () => {
      const { provider, form, control, input } = await inForm();
      const part = property === 'checked' ? 'switch' : 'slider';
      const sheet = document.createElement('style');
      sheet.textContent = ['', 'checked', 'disabled', 'locked']
        .map((state, rank) => `#it::part(${part} ${state}) { order: ${rank + 1} }`)
        .join('');
      form.append(sheet);
      const order = async () => (await nextTask(), getComputedStyle(input).order);
      expect(await order()).to.equal('1');
      provider.fastPlay = true;
      expect(await order()).to.equal(part === 'switch' ? '2' : '1');
      control.disabled = true;
      expect(await order()).to.equal('3');
      Object.assign(provider, { mode: 'ranked', noFastPlay: true });
      expect(await order()).to.equal('4');
    });

    it('GU-14 keeps its styles, and its provider its variables, in another document and back', async () => {
      const { provider, control, input } = await inForm('game-speed="50"');
      const home = provider.parentElement;
      const frame = home.appendChild(document.createElement('iframe'));
      if (frame.contentDocument.readyState !== 'complete') await oneEvent(frame, 'load');
      const look = (element) => {
        const styleOf = (node) => node.ownerDocument.defaultView.getComputedStyle(node);
        const scale = styleOf(element).getPropertyValue('--hedge-time-scale');
        return [styleOf(deep(element, 'input')).height, styleOf(element).display, scale];
      };
      const before = look(control);
      expect(before).to.eql([`${input.offsetHeight}px`, 'inline-block', '2']);
      for (const place of [frame.contentDocument.body, home]) {
        place.append(provider);
        const newcomer = provider.appendChild(document.createElement(tag));
        await nextTask();
        expect([look(control), look(newcomer)]).to.eql([before, before]);
      }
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

  for (const [saved, keys, expected] of [
    [60, ['ArrowRight', 'ArrowLeft'], 60],
    [60, ['End', 'ArrowLeft', 'Home', 'ArrowLeft'], 60],
    [60, ['ArrowRight'], 80],
    [90, ['Home'], 75],
  ]) {
    it(`GS-3 from ${saved}%, ${keys.join(' ')} over a least speed of 75 leaves ${expected}% for solo`, async () => {
      const { provider, element: slider } = await mountIn(SLIDER, 'tournament-min-speed="75"');
      provider.updateSettings({ gameSpeed: saved });
      provider.mode = 'tournament';
      await nextTask();
      for (const key of keys) await press(slider, key);
      provider.mode = 'solo';
      expect(slider.value).to.equal(expected);
    });
  }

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
