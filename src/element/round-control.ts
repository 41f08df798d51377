import type { PropertyValues } from 'lit';
import { DEFAULT_CURRENCY, parseKnownCurrency } from '../game/money.js';
import type { CardList } from '../poker/cards.js';
import type { GameSnapshot } from '../store/snapshot.js';
import { GameControl } from './game-control.js';
import { LoneRound } from './lone-round.js';
import { parsedProperty } from './parsed-property.js';

/** The base class of controls that show a round: their game's, or the one that attributes describe. */
export class RoundControl extends GameControl {
  /** Outside a game, this sets the hands of the round to show, as in `AcKd QsJs`. */
  @parsedProperty() hands: CardList | null = null;

  /**
   * Outside a game, this sets the community cards, as in `Ks 9s 6d`. Their number sets the stage.
   */
  @parsedProperty() board: CardList | null = null;

  /**
   * Outside a game, this sets the bets on `hands`, as in
   * `10 on AcKd; flop: cash out; turn: 2 on flush`.
   */
  @parsedProperty() bets: string | null = null;

  /** Outside a game, this sets the currency: an ISO 4217 code, or `points`. */
  @parsedProperty({ parse: parseKnownCurrency }) currency: string = DEFAULT_CURRENCY;

  /** @internal */
  protected readonly loneRound: LoneRound = new LoneRound(this);

  /**
   * The round to render. It is `undefined` for a control that has no game and no `hands`.
   * @internal
   */
  protected get round(): GameSnapshot | undefined {
    return this.game ?? this.loneRound.snapshot;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size) this.readAttributes();
  }

  /** @internal */
  protected readAttributes(): void {
    this.loneRound.read();
  }
}
