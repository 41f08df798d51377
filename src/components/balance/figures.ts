import type { GameStatus } from '../../context/game-status.js';

/** All that `<hedge-balance>` shows. */
export interface Figures {
  readonly minor: Readonly<Record<'balance' | 'bet' | 'win' | 'net', number>>;
  /** The part of the win that arrived at the river. A cash out was in the balance before that. */
  readonly riverWinMinor: number;
  readonly currency: string;
  /** False if there are no amounts to show yet. */
  readonly isKnown: boolean;
  /** Whether the round paid more than was staked. The game celebrates only in that case. */
  readonly isProfit: boolean;
  readonly canRefill: boolean;
}

export function figuresOf(status: GameStatus): Figures {
  const { state, stakeMinor, netMinor, result } = status;
  return {
    minor: { balance: state.balanceMinor, bet: stakeMinor, win: state.winMinor, net: netMinor },
    riverWinMinor: state.winMinor - (state.cashedOutMinor ?? 0),
    currency: state.currency,
    isKnown: status.isLoaded,
    isProfit: !!result && result.winMinor > result.stakeMinor,
    canRefill: status.canRefill,
  };
}
