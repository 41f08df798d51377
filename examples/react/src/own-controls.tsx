import 'hedge-elements';
import type { GameStatus } from 'hedge-elements';
import type { CSSProperties } from 'react';
import { useGame } from './use-game.js';

const CHIPS = '0.5 1 5 25';
const BAR: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 8px',
  padding: '4px 10px',
};
const BUTTON: CSSProperties = { minHeight: 40, font: 'inherit' };

function TopBar() {
  const [ref, status] = useGame();
  return (
    <div slot="top-bar" ref={ref} style={BAR}>
      <h1 style={{ flex: 1, margin: 0, fontSize: 18 }}>Card Derby</h1>
      Balance <b id="balance">{status?.game.formatMoney(status.state.balanceMinor) ?? '–'}</b>
      {status?.canRefill && (
        <button style={BUTTON} onClick={() => status.game.refill()}>
          Refill
        </button>
      )}
      <hedge-settings />
    </div>
  );
}

function describeRound({ game, result, stakeMinor }: GameStatus): string {
  const staked = `Staked ${game.formatMoney(stakeMinor)}.`;
  if (!result) return staked;
  const winners = result.winners.map((hand) => hand + 1).join(' and ');
  return `Won by hand ${winners}. ${staked} Paid ${game.formatMoney(result.winMinor)}.`;
}

function Chips({ status }: { status: GameStatus }) {
  return status.chipsMinor.map((chipMinor) => (
    <label
      key={chipMinor}
      style={{ opacity: status.availableChipsMinor.includes(chipMinor) ? 1 : 0.5 }}
    >
      <input
        type="radio"
        name="chip"
        value={chipMinor}
        aria-label={status.game.formatMoney(chipMinor)}
        checked={chipMinor === status.chipMinor}
        onChange={() => status.game.chooseChip(chipMinor)}
      />
      <hedge-chip chips={CHIPS} value={chipMinor / 100} style={{ width: 36 }} />
    </label>
  ));
}

function Controls() {
  const [ref, status] = useGame();
  // A button with `disabled` would lose the keyboard's focus, so these use `aria-disabled`.
  return (
    <div slot="controls" ref={ref} style={BAR}>
      <p id="result" style={{ width: '100%', margin: 0, fontSize: 13 }}>
        {status && describeRound(status)}
      </p>
      <div id="chips" role="radiogroup" aria-label="Chip">
        {status && <Chips status={status} />}
      </div>
      <button
        id="undo"
        style={{ ...BUTTON, opacity: status?.canUndo ? 1 : 0.5 }}
        aria-disabled={!status?.canUndo}
        onClick={() => status?.game.undoBet()}
      >
        Undo
      </button>
      <button
        id="run"
        style={{ ...BUTTON, flex: '1 1 110px', opacity: status?.canRun ? 1 : 0.5 }}
        aria-disabled={!status?.canRun}
        onClick={() => status?.game.pressRun()}
      >
        {status?.runLabel ?? 'Deal'}
      </button>
    </div>
  );
}

export function OwnControls() {
  return (
    <main style={{ maxWidth: 1280, margin: 'auto' }}>
      <hedge-game currency="EUR" chips={CHIPS}>
        <TopBar />
        <Controls />
      </hedge-game>
    </main>
  );
}
