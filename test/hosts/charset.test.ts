import { expect } from '@open-wc/testing';
import { deep, deepText } from '../support/dom.js';
import { describePages, openPage } from './support/page.js';
import { playRound } from './support/round.js';

describePages('on a windows-1252 page', () => {
  it('GU-12 the classic script and the languages read as they were written', async () => {
    const src = '/no-charset/test/hosts/support/windows-1252.html';
    const script = await fetch('/no-charset/dist/hedge-elements.iife.js');
    expect(script.headers.get('Content-Type')).not.to.include('charset');
    const { document, game, find } = await openPage({ src });
    expect(document.characterSet).to.equal('windows-1252');

    const nameIn = (lang) => deep(find(`[lang=${lang}]`), '[role=img]').getAttribute('aria-label');
    expect([nameIn('de'), nameIn('ar')]).to.eql(['Pik-König', 'ملكة كبة']);
    await playRound(game);
    expect(deepText(game)).to.include('×').and.not.to.match(/[ÃÂâ]/);
  });
});
