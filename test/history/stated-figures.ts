// Reads what a file itself says about each of its hands. It shares no code with the readers, and
// takes its facts from the summaries and totals, where the readers take theirs from the actions.

import { parse } from 'smol-toml';

const STREETS = ['hole', 'flop', 'turn', 'river'];

export const total = (amounts: number[]) =>
  Math.round(amounts.reduce((sum, amount) => sum + amount, 0) * 100) / 100;
const number = (text = '0') => Number(text.replace(/[^\d.]/g, ''));

export interface StatedHand {
  id: string;
  isHoldEm: boolean;
  /** What the players put into the pot, before rake. */
  pot: number;
  board: string[];
  /** `won` includes an uncalled bet in Winamax. PHH gives each player's `gain` in its place. */
  players: { name; stack; cards; folded; won?: number; gain?: number }[];
}

function phhHands(text: string): StatedHand[] {
  const phh: any = parse(text);
  const play = phh.actions.join(';');
  const players = phh.starting_stacks.map((stack, at) => {
    const cards = new RegExp(`(?:dh p${at + 1}|p${at + 1} sm) (\\w\\w)(\\w\\w)`).exec(play);
    const street = play.split('d db').findIndex((part) => part.includes(`p${at + 1} f`));
    return {
      name: phh.players?.[at],
      stack,
      cards: cards?.slice(1) ?? null,
      folded: STREETS[street] ?? null,
      gain: phh.finishing_stacks?.[at] - stack,
    };
  });
  const board = [...play.matchAll(/d db (\w+)/g)].flatMap(([, cards]) => cards.match(/../g));
  const isHoldEm = ['NT', 'FT'].includes(phh.variant);
  return [{ id: String(phh.hand), isHoldEm, pot: NaN, board, players }];
}

const ohhHands = (text: string): StatedHand[] =>
  text
    .trim()
    .split(/\n\s*\n/)
    .map((json) => {
      const { game_number, game_type, players = [], rounds = [], pots = [] } = JSON.parse(json).ohh;
      const wins = pots.flatMap((pot) => pot.player_wins);
      const actions = rounds.flatMap(({ actions, street }) =>
        actions.map((a) => ({ ...a, street })),
      );
      return {
        id: game_number,
        isHoldEm: game_type === 'Holdem',
        pot: total(pots.map(({ amount }) => amount)),
        board: rounds.flatMap(({ cards }) => cards || []),
        players: players.flatMap(({ id, name, starting_stack }) => {
          const own = actions.filter(({ player_id }) => player_id === id);
          const street = own.find(({ action }) => action === 'Fold')?.street.toLowerCase();
          const player = {
            name,
            stack: starting_stack,
            cards: own.find(({ cards }) => cards)?.cards ?? null,
            folded: street?.replace('preflop', 'hole') ?? null,
            won: total(wins.filter((win) => win.player_id === id).map((win) => win.win_amount)),
          };
          return own.length ? [player] : [];
        }),
      };
    });

function siteHand(text: string, isWinamax: boolean): StatedHand {
  const [play, summary = ''] = text.split('*** SUMMARY ***');
  const streets = play.split(/\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER)/);
  const seats = play.matchAll(/^(Seat \d+: )(.*) \(\D?(\d[\d.,]*)[^()]*\)/gm);
  const players = [...seats].flatMap(([, seat, name, stack]) => {
    const line = summary.split('\n').find((candidate) => candidate.startsWith(seat));
    // Winamax also lists the seats of players who sit out.
    if (isWinamax ? !play.includes(`\n${name} `) : !line) return [];
    const outcome = line?.slice(seat.length + name.length) ?? '';
    const fold = /folded (?:before|on the (\w+))/.exec(outcome);
    const foldLine = streets.findIndex((street) => street.includes(`\n${name} folds`));
    const seen = [`Dealt to ${name} [`, `\n${name}: shows [`, `\n${name} shows [`]
      .map((start) => `[${play.split(start)[1]?.slice(0, 6)}`)
      .join();
    const cards = /\[(\w\w) (\w\w)\]/.exec(seen + outcome)?.slice(1);
    const wins = outcome.matchAll(/(?:won|collected) \(?\D?([\d.,]+)/g);
    return {
      name,
      stack: number(stack),
      cards: cards?.map((card) => card[0].toUpperCase() + card[1]) ?? null,
      folded: fold ? (fold[1]?.toLowerCase() ?? 'hole') : (STREETS[foldLine] ?? null),
      won: total([...wins].map(([, amount]) => number(amount))),
    };
  });
  const amountAfter = (label) => number(new RegExp(`${label} (\\S+)`).exec(text)?.[1]);
  return {
    id: /#([\w-]+)/.exec(text)![1],
    isHoldEm: /Hold'?em/.test(play.split('\n')[0]),
    pot: total([
      amountAfter('Total pot'),
      isWinamax ? amountAfter('Rake') : -amountAfter('Cash Drop to Pot : total'),
    ]),
    board: /Board:? \[(.*)\]/.exec(summary)?.[1].split(' ') ?? [],
    players,
  };
}

export function statedHands(file: string, text: string): StatedHand[] {
  if (file.startsWith('phh/')) return phhHands(text);
  if (file.startsWith('ohh/')) return ohhHands(text);
  return text
    .replace(/\r\n?/g, '\n')
    .split(/PokerStars (?=\D*#)|Poker Hand |Winamax Poker/)
    .slice(1)
    .map((hand) => siteHand(hand, file.startsWith('winamax/')));
}
