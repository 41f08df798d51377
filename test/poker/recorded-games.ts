import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

const FIXTURE = new URL('../fixtures/recorded-games.json', import.meta.url);
const REFERENCE = new URL('../../../shared/data/recorded-games.json', import.meta.url);

/**
 * The files of recorded games, which all go through the same tests. Our own fixture always runs.
 * The reference client's games are not in the repository, so their tests are skipped without them.
 */
export const RECORDED_GAMES = [
  { name: 'the fixture’s games', count: 12, read: () => readFile(FIXTURE, 'utf8') },
  {
    name: 'the reference client’s games',
    count: 100,
    read(test: Mocha.Context) {
      if (!existsSync(REFERENCE)) {
        console.warn(
          `Skipped "${test.test!.title}": ../shared/data/recorded-games.json is absent.`,
        );
        test.skip();
      }
      return readFile(REFERENCE, 'utf8');
    },
  },
];

export const boardOf = (game: any): string[] => [game.bc1, game.bc2, game.bc3, game.bc4, game.bc5];

/** `handStageInfoList` has an entry for each hand at each stage, so the last ones are the river's. */
export const winnersOf = (game: any): boolean[] =>
  game.handStageInfoList.slice(-game.hands.length).map((info: any) => info.statusIsWinner);
