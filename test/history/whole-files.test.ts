import { expect } from '@open-wc/testing';
import { parse } from 'smol-toml';
import { snapshotsOf } from '../../src/components/replay/hand-snapshots.js';
import { handOfRecord, runnersOf } from '../../src/components/replay/replayed-hand.js';
import { Schedule } from '../../src/components/replay/schedule.js';
import { parseHandHistory, type HandRecord } from '../../src/entry-points/history.js';
import { winnersOf } from '../../src/race/race.js';
import { DEFAULT_DURATIONS } from '../../src/timing/durations.js';
import { strengthOf } from '../poker/brute-force.js';
import { expectRefusal, valueOrRefusal } from '../poker/support.js';
import { fixtureFiles, realFiles, type HistoryFile } from './history-files.js';

const STAGES = ['hole', 'flop', 'turn', 'river'];
const BROKEN = {
  'StreetTests/River.txt': '5d appears twice',
  'ValidHandTests/InValidHand.txt': 'cut short',
  'ValidHandTests/CancelledHand.txt': 'cancelled',
};

/** The names of those with the best hand, if two or more known hands reach the showdown. */
function bestAtShowdown({ board, players }: HandRecord) {
  const shown = players.filter(({ cards, folded }) => cards && !folded);
  if (board.length < 5 || shown.length < 2) return undefined;
  const strengths = shown.map(({ cards }) => strengthOf([...cards!, ...board]));
  return shown.filter((_, at) => strengths[at] === Math.max(...strengths)).map(({ name }) => name);
}

/** Runs the same checks on any set of files. `counts` proves that no file was passed over. */
function checkFiles(files: HistoryFile[], counts) {
  it('RE-3 every PHH file reads as its actions and stacks say, or is refused as another game', () => {
    const seen = { read: 0, showdowns: 0, refused: 0 };
    for (const [file, text] of files.filter(([name]) => name.startsWith('phh/'))) {
      const phh: any = parse(text);
      if (!['NT', 'FT'].includes(phh.variant)) {
        expectRefusal(() => parseHandHistory(text), 'bad-record', phh.variant, "not Texas Hold'em");
        seen.refused++;
        continue;
      }
      const play = phh.actions.join(';');
      const players = phh.players.map((name, at) => {
        const cards = new RegExp(`(?:dh p${at + 1}|p${at + 1} sm) (\\w\\w)(\\w\\w)`).exec(play);
        const stage = play.split('d db').findIndex((part) => part.includes(`p${at + 1} f`));
        return { name, cards: cards?.slice(1) ?? null, folded: STAGES[stage] ?? null };
      });
      const board = [...play.matchAll(/d db (\w+)/g)].flatMap(([, cards]) => cards.match(/../g));
      const records = parseHandHistory(text) as HandRecord[];
      expect(records, file).to.eql([{ id: String(phh.hand), board, secondBoard: null, players }]);
      seen.read++;

      const best = bestAtShowdown(records[0]);
      if (!best) continue;
      // A side pot can be larger than the main pot, so the gains do not show the best hand.
      if (file.includes('side-pot')) continue;
      const gains = phh.finishing_stacks.map((stack, at) =>
        players[at].folded ? -Infinity : stack - phh.starting_stacks[at],
      );
      // A split pot can leave an odd chip.
      const gainers = phh.players.filter((_, at) => gains[at] >= Math.max(...gains) - 1);
      expect(best, file).to.eql(gainers);
      seen.showdowns++;
    }
    expect(seen).to.eql(counts.phh);
  });

  it('RE-3 every PokerStars file reads as its summary says, or is refused for its cause', () => {
    const seen = { read: 0, showdowns: 0, refused: 0 };
    for (const [file, text] of files.filter(([name]) => name.startsWith('pokerstars/'))) {
      const cause = BROKEN[file.replace('pokerstars/', '')] ?? /Omaha/.exec(text)?.[0];
      if (cause) {
        expectRefusal(() => parseHandHistory(text), 'bad-record', cause);
        seen.refused++;
        continue;
      }
      const hands = text.split(/PokerStars \D*#/).slice(1);
      const records = parseHandHistory(text) as HandRecord[];
      expect(records, file).to.have.length(hands.length);
      records.forEach((record, index) => {
        const [play, summary] = hands[index].split('*** SUMMARY ***');
        const lines = summary.match(/^Seat .*/gm)!;
        const players = lines.map((line) => {
          const name = new RegExp(`^${line.split(':')[0]}: (.*) \\(\\S+ in chips`, 'm').exec(
            play,
          )![1];
          const held = play.split(`Dealt to ${name} `)[1]?.slice(0, 7) ?? line;
          const fold = /folded (?:before|on the (\w+))/.exec(line);
          const cards = /\[(\w\w) (\w\w)\]/.exec(held)?.slice(1) ?? null;
          return { name, cards, folded: fold && (fold[1]?.toLowerCase() ?? 'hole') };
        });
        const board = /Board \[(.*)\]/.exec(summary)?.[1].split(' ') ?? [];
        expect(record, file).to.deep.include({ id: hands[index].split(':')[0], board, players });
        seen.read++;

        const best = bestAtShowdown(record);
        if (!best) return;
        // A worse hand can win a side pot, but only the best wins the main one.
        const mainPot = play.includes('main pot')
          ? /^(.*) collected \S+ from main pot/gm
          : /^(.*) collected \S+ from pot/gm;
        const winners = new Set([...play.matchAll(mainPot)].map(([, name]) => name));
        expect(best, file).to.have.members([...winners]);
        seen.showdowns++;
      });
    }
    expect(seen).to.eql(counts.pokerstars);
  });

  it('RE-4 every hand that reads makes a race with the right winner, and a step to each position', () => {
    const records = files.flatMap(([, text]) => valueOrRefusal(() => parseHandHistory(text)) ?? []);
    expect(records).to.have.length(counts.phh.read + counts.pokerstars.read);
    for (const record of records as HandRecord[]) {
      const hand = handOfRecord(record)!;
      const positions = snapshotsOf(hand);
      const winners = winnersOf(positions.at(-1)!.race).map(
        (lane) => runnersOf(hand.players)[lane].name,
      );
      const staying = record.players.filter(({ folded }) => !folded);
      const unopposed = staying.filter(({ cards }) => cards || staying.length === 1);
      expect(winners, record.id).to.eql(
        bestAtShowdown(record) ?? unopposed.map(({ name }) => name),
      );
      const steps = new Schedule(positions, DEFAULT_DURATIONS).segments.filter(({ from }) => from);
      for (const { start, reveal, end } of steps)
        expect(reveal, record.id).to.be.within(start, end);
    }
  });
}

describe('the fixture hand histories', () => {
  checkFiles(fixtureFiles(), {
    phh: { read: 2, showdowns: 0, refused: 1 },
    pokerstars: { read: 3, showdowns: 2, refused: 1 },
  });
});

describe('real hand histories', () => {
  const files = realFiles();
  if (!files) return void it.skip('needs ../shared/data, which is absent');
  checkFiles(files, {
    phh: { read: 268, showdowns: 42, refused: 7 },
    pokerstars: { read: 113, showdowns: 9, refused: 17 },
  });
});
