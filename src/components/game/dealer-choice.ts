import type { PropertyValues } from 'lit';
import { openTable } from '../../game/dealers/create-dealer.js';
import { localDealer, type LocalDealerOptions } from '../../game/dealers/local-dealer.js';
import type { Seat, Seating } from '../../game/round-host.js';
import { Ledger } from '../../game/ledger.js';
import type { Dealer } from '../../game/table.js';
import { HedgeError } from '../../parse/hedge-error.js';
import { oneOf } from '../../parse/text.js';
import { parseHands } from '../../poker/cards.js';
import type { HedgeGame } from './game.js';
import { TableStore } from './table-store.js';

/** The local dealer's options and their attributes. Of two that clash, the later is refused. */
const OPTIONS = {
  currency: 'currency',
  startingBalance: 'starting-balance',
  maxBet: 'max-bet',
  minBet: 'min-bet',
  rtp: 'rtp',
  seed: 'seed',
  fixedHands: 'fixed-hands',
  fixedBoard: 'fixed-board',
} as const;
type OptionName = keyof typeof OPTIONS;
const OPTION_NAMES = Object.keys(OPTIONS) as OptionName[];

export function parseDealer(value: unknown): Dealer | 'local' | 'external' {
  if (typeof value !== 'object') return oneOf('local', 'external')(value);
  const { load, advance } = value as Record<string, unknown>;
  if (typeof load === 'function' && typeof advance === 'function') return value as Dealer;
  throw new HedgeError('bad-value', 'Not a dealer: expected an object with load and advance.');
}

/** Works out from a game's attributes who deals, and keeps the local dealer's table. */
export class DealerChoice {
  /** A host with real money has said so: never deal or refill locally. */
  isExternal = false;
  isLocal = false;
  fixedHandCount = 0;
  store: TableStore | undefined;

  readonly #game: HedgeGame;
  readonly #onBadSave: (error: HedgeError) => void;
  #options: LocalDealerOptions = {};
  #seated: unknown;
  #wallet: string | undefined;

  constructor(game: HedgeGame, onBadSave: (error: HedgeError) => void) {
    this.#game = game;
    this.#onBadSave = onBadSave;
  }

  /** Gives a new seating, if one is needed. */
  update(changed: PropertyValues): Seating | undefined {
    const { dealer, persist } = this.#game;
    const given = (typeof dealer === 'object' && dealer) || undefined;
    // The attribute too, as a dealer set in the same task hides it from the property.
    const attribute = this.#game.getAttribute('dealer')?.trim().toLowerCase() ?? 'local';
    this.isExternal =
      dealer !== 'local' && (this.isExternal || dealer === 'external' || attribute !== 'local');
    this.isLocal = !given && !this.isExternal;
    if (OPTION_NAMES.some((name) => changed.has(name))) this.#readOptions(changed);
    this.fixedHandCount = this.isLocal ? parseHands(this.#options.fixedHands).length : 0;

    const seated = this.isLocal ? JSON.stringify([this.#options, persist]) : (given ?? 'nobody');
    if (seated === this.#seated) return undefined;
    this.#seated = seated;
    return this.isLocal
      ? (ledger) => this.#seatLocal(ledger)
      : (ledger) => this.#seatGiven(given, ledger);
  }

  /** Takes every option that the dealer accepts. A refused one keeps its last good value. */
  #readOptions(changed: PropertyValues): void {
    const game = this.#game;
    const last = this.#options;
    let options: LocalDealerOptions = {};
    const add = (name: OptionName, value: unknown): void => {
      localDealer({ ...options, [name]: value });
      options = { ...options, [name]: value };
    };
    const isRefused = (name: OptionName, value: unknown = game[name]): boolean => {
      try {
        if (value !== null) add(name, value);
        return false;
      } catch {
        return true;
      }
    };
    // Twice, because a low maximum is only good once the minimum has been lowered too.
    const refused = OPTION_NAMES.filter((name) => isRefused(name)).filter((name) =>
      isRefused(name),
    );
    for (const name of refused) {
      const isNews = changed.has(name) || last[name] === game[name];
      if (isNews) game.check(OPTIONS[name], game[name], () => add(name, game[name]));
      isRefused(name, last[name] ?? null);
    }
    this.#options = options;
  }

  #seatGiven(dealer: Dealer | undefined, ledger: Ledger): Seat {
    // Bets made with play money must not follow the player to a real table.
    const carriesOn = dealer && this.#wallet === undefined;
    this.#wallet = this.store = undefined;
    return { dealer, ledger: carriesOn ? ledger : new Ledger() };
  }

  /** New rules carry on the round in play. A new currency, balance or name starts afresh. */
  #seatLocal(current: Ledger): Seat {
    const { persist } = this.#game;
    const fresh = openTable(this.#options);
    const wallet = JSON.stringify([fresh.currency, fresh.balanceMinor, persist]);
    if (persist !== this.store?.name) this.store = persist ? new TableStore(persist) : undefined;
    // Until the player acts, a script may still be setting the options that the save was made with.
    const saved = (): Ledger | undefined => this.store?.resume(fresh.currency, this.#onBadSave);
    const from = wallet === this.#wallet ? current : (saved() ?? new Ledger(fresh));
    this.#wallet = wallet;
    const options = { ...this.#options, resume: from.table };
    const ledger = from.following(openTable(options));
    if (this.store?.isInUse) this.store.write(ledger);
    return { dealer: localDealer(options), ledger, isLoaded: true };
  }
}
