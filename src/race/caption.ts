/* The line of commentary over the race. */

import type { GameLanguage } from '../i18n/game-language.js';
import { isComeback, lanesWith, runningOrder, stageOf, winnersOf, type Race } from './race.js';

/** Two chances that differ by fewer percentage points than this count as level. */
const LEVEL_MARGIN = 1;

type NameOf = (lane: number) => string;

function describeResult(race: Race, words: GameLanguage, nameOf: NameOf): string {
  const winners = winnersOf(race);
  if (winners.length > 1) return words.say('caption.deadHeat');
  const runner = nameOf(winners[0]!);
  return words.say(isComeback(race) ? 'caption.comebackWin' : 'caption.wins', { runner });
}

function describeLead(race: Race, words: GameLanguage, nameOf: NameOf): string {
  const { runners, earlier } = race;
  const [leader, second] = runningOrder(runners);
  if (leader === undefined) return '';
  const runner = nameOf(leader);
  if (second === undefined) return words.say('caption.clear', { runner });
  const margin = (runners[leader]!.chance ?? 0) - (runners[second]!.chance ?? 0);
  if (margin < LEVEL_MARGIN) return words.say('caption.level');
  if (isComeback(race)) return words.say('caption.comeback', { runner });
  const isNewLeader = !!earlier && runningOrder(earlier)[0] !== leader;
  return words.say(isNewLeader ? 'caption.takesLead' : 'caption.leads', { runner });
}

function describeDropouts({ runners, earlier }: Race, words: GameLanguage, nameOf: NameOf): string {
  const lanes = lanesWith(runners, 'out', 'folded').filter(
    (lane) => earlier?.[lane]?.state === 'running',
  );
  if (!lanes.length) return '';
  if (lanes.length === 1) return words.say('caption.out', { runner: nameOf(lanes[0]!) });
  // Several names would not fit on a phone, so the saddle numbers are used.
  const numbers = lanes.map((lane) => lane + 1).join(', ');
  return words.say('caption.severalOut', { numbers });
}

/** The caption of a race at rest. It says what the last step changed, if that is known. */
export function captionOf(race: Race, words: GameLanguage, names: readonly string[] = []): string {
  // The isolates stop a name in one writing direction from reordering a sentence in the other.
  const nameOf: NameOf = (lane) => `\u2068${words.runner(lane, names[lane])}\u2069`;
  if (stageOf(race) === 'idle') return words.say('caption.start');
  // Without the chances, as when a replay's cards were never shown, there is nothing safe to say.
  const chances = runningOrder(race.runners).map((lane) => race.runners[lane]!.chance);
  if (chances.includes(null)) return '';
  // In a replay, hands that are not equal can each win a side pot. That is no dead heat.
  if (winnersOf(race).length > 1 && new Set(chances).size > 1) return '';
  if (winnersOf(race).length) return describeResult(race, words, nameOf);
  const dropouts = chances.length === 1 ? '' : describeDropouts(race, words, nameOf);
  return `${describeLead(race, words, nameOf)} ${dropouts}`.trim();
}

/** The caption while the horses run towards a stage. It tells nothing of that stage's outcome. */
export function captionBeforeReveal(race: Race, words: GameLanguage): string {
  const stage = stageOf(race);
  return words.say(stage === 'idle' ? 'caption.start' : `caption.${stage}`);
}
