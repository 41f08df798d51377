import { html, nothing, type TemplateResult } from 'lit';
import type { GameLanguage } from '../../i18n/game-language.js';
import type { GameSnapshot } from '../../store/snapshot.js';
import { freshText } from '../../templates/fresh-text.js';

/** Renders How to play, with the game's limits and its return to player. */
export function renderHelp(words: GameLanguage, game: GameSnapshot | undefined): TemplateResult {
  const table = game?.hasTable ? game.table : undefined;
  const money = (minor: number): string => words.money(minor, table!.currency);
  const notes = [
    words.say('help.hedge'),
    game?.hasCashOut && words.say('help.cashOut'),
    game?.hasSideBets && words.say('help.sideBets'),
    table &&
      words.say('help.limits', { min: money(table.minBetMinor), max: money(table.maxBetMinor) }),
    table?.maxWinMinor && words.say('refusal.above-max-win', { amount: money(table.maxWinMinor) }),
    words.say('help.rounding'),
    game?.rtp && words.say('help.rtp', { rtp: words.percent(game.rtp * 100, 2) }),
    words.say('help.ranking'),
  ];
  return html`<h3>${words.say('help.title')}</h3>
    <ol>
      ${(['deal', 'bet', 'win'] as const).map((step) => html`<li>${words.say(`help.${step}`)}</li>`)}
    </ol>
    ${notes.map((note) => (note ? html`<p>${freshText(note)}</p>` : nothing))}`;
}
