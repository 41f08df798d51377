import { localDealer } from '../../src/entry-points/game.js';

export const SECRET = 'a secret that only these tests use';

const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit));

/**
 * A dealer that is honest in round 1, and cheats in round 2. `beforeDeal` may change the stored table
 * and the request. `show` may change a table on its way to the page.
 */
function cheat({ beforeDeal = (stored, from) => [stored, from], show = (table) => table }: any) {
  const idle = localDealer({ secret: SECRET }).load();
  let house: any = idle.then((resume) => localDealer({ secret: SECRET, resume }));
  const shown = (table) => (table.roundId === 2 ? show(table) : table);
  return {
    load: async () => shown(await (await house).load()),
    async advance(from) {
      const stored = await (await house).load();
      if (stored.roundId === 1 && stored.stage === 'river') {
        const [resume, request] = await beforeDeal(stored, from, await idle);
        house = localDealer({ secret: SECRET, resume });
        from = request;
      }
      return shown(await (await house).advance(from));
    },
  };
}

const unusedCard = ({ hands, board }) =>
  DECK.find((card) => ![...board, ...hands.flatMap((hand) => hand.cards)].includes(card));

const atRiver = (change) => (table) => (table.stage === 'river' ? change(table) : table);

const withProof = (table, fields) => ({ ...table, proof: { ...table.proof, ...fields } });

const withNewCommitment = async (stored, from) => [
  { ...stored, proof: (await localDealer({ secret: SECRET }).load()).proof },
  from,
];

/** Each kind of cheat, with the stage of round 2 at which a page can first know, and its message. */
export const DISHONEST_DEALERS = {
  'swaps the river card': {
    stage: 'river',
    problem: /deal other cards/,
    open: () =>
      cheat({
        show: atRiver((table) => ({ ...table, board: table.board.with(4, unusedCard(table)) })),
      }),
  },
  'shows a false hand, and the true one later': {
    stage: 'flop',
    problem: /changed a card/,
    open: () =>
      cheat({
        show(table) {
          if (table.stage !== 'hole') return table;
          const [hand] = table.hands;
          const cards = [unusedCard(table), hand.cards[1]];
          return { ...table, hands: table.hands.with(0, { ...hand, cards }) };
        },
      }),
  },
  'changes the commitment': {
    stage: 'hole',
    problem: /changed its commitment/,
    open: () => cheat({ beforeDeal: withNewCommitment }),
  },
  'changes the server seed, but shows the old commitment': {
    stage: 'river',
    problem: /does not match the commitment/,
    open() {
      let commitment;
      return cheat({
        beforeDeal(stored, from) {
          commitment = stored.proof.nextCommitment;
          return withNewCommitment(stored, from);
        },
        show: (table) => withProof(table, { commitment }),
      });
    },
  },
  "ignores the client's seed": {
    stage: 'hole',
    problem: /did not use the client seed/,
    open: () => cheat({ beforeDeal: (stored, from) => [stored, { ...from, clientSeed: 'house' }] }),
  },
  "uses the client's seed of the last round": {
    stage: 'hole',
    problem: /did not use the client seed/,
    open: () =>
      cheat({
        beforeDeal: (stored, from) => [stored, { ...from, clientSeed: stored.proof.clientSeed }],
      }),
  },
  "ignores the client's seed, but shows it": {
    stage: 'river',
    problem: /deal other cards/,
    open() {
      let clientSeed;
      return cheat({
        beforeDeal(stored, from) {
          clientSeed = from.clientSeed;
          return [stored, { ...from, clientSeed: 'house' }];
        },
        show: (table) => withProof(table, { clientSeed }),
      });
    },
  },
  'reuses a server seed': {
    stage: 'hole',
    problem: /earlier round/,
    open() {
      const honest = cheat({
        beforeDeal: (stored, from, idle) => [withProof(stored, idle.proof), from],
      });
      // It commits to the old seed openly, so every other check passes.
      const recommit = (table) =>
        withProof(table, { nextCommitment: table.proof.commitment ?? table.proof.nextCommitment });
      return {
        load: () => honest.load().then(recommit),
        advance: (from) => honest.advance(from).then(recommit),
      };
    },
  },
  'withholds the server seed': {
    stage: 'river',
    problem: /did not reveal/,
    open: () => cheat({ show: (table) => withProof(table, { serverSeed: undefined }) }),
  },
  'withholds the whole proof': {
    stage: 'river',
    problem: /did not reveal/,
    open: () => cheat({ show: (table) => ({ ...table, proof: undefined }) }),
  },
};
