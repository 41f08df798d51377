/* global HedgeElements */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const game = /** @type {HTMLElementTagNameMap['hedge-game']} */ (
  document.querySelector('hedge-game')
);

byId('run').addEventListener('click', () => game.pressRun());
byId('undo').addEventListener('click', () => game.undoBet());
byId('refill').addEventListener('click', () => {
  // The Refill button is about to be hidden, so focus moves to Run.
  byId('run').focus();
  game.refill();
});

/** @param {number} chipMinor */
function createChip(chipMinor) {
  const chip = document.importNode(/** @type {HTMLTemplateElement} */ (byId('chip')).content, true);
  const input = /** @type {HTMLInputElement} */ (chip.querySelector('input'));
  input.value = String(chipMinor);
  input.ariaLabel = game.formatMoney(chipMinor);
  input.addEventListener('change', () => game.chooseChip(chipMinor));
  chip.querySelector('hedge-chip')?.setAttribute('value', String(chipMinor / 100));
  return chip;
}

/** @param {import('hedge-elements').GameStatus} status */
function renderChips({ chipsMinor, chipMinor, availableChipsMinor }) {
  const inputs = () => [...byId('chips').querySelectorAll('input')];
  // The chips are replaced only when their values change, so that the focused one keeps focus.
  if (
    inputs()
      .map(({ value }) => value)
      .join() !== chipsMinor.join()
  ) {
    byId('chips').replaceChildren(...chipsMinor.map(createChip));
  }
  for (const input of inputs()) {
    input.checked = Number(input.value) === chipMinor;
    input.classList.toggle('unavailable', !availableChipsMinor.includes(Number(input.value)));
  }
}

/** @param {import('hedge-elements').GameStatus} status */
function describeRound({ result, stakeMinor }) {
  const staked = `Staked ${game.formatMoney(stakeMinor)}.`;
  if (!result) return staked;
  const winners = result.winners.map((hand) => hand + 1).join(' and ');
  return `Won by hand ${winners}. ${staked} Paid ${game.formatMoney(result.winMinor)}.`;
}

HedgeElements.watchGame(game, (status) => {
  if (!status?.isLoaded) return;
  byId('balance').textContent = game.formatMoney(status.state.balanceMinor);
  byId('result').textContent = describeRound(status);
  byId('run').textContent = status.runLabel;
  // A button with `disabled` would lose the keyboard's focus, so these use `aria-disabled`.
  byId('run').ariaDisabled = String(!status.canRun);
  byId('undo').ariaDisabled = String(!status.canUndo);
  byId('refill').hidden = !status.canRefill;
  renderChips(status);
});
