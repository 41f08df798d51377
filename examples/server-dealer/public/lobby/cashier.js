import { deposit } from './api.js';
import { money } from './config.js';

const dialog = document.querySelector('#cashier');
const form = document.querySelector('#deposit');
const problem = document.querySelector('#deposit-error');

/** The id is kept while the cashier is open, so a second press or a retry cannot add money twice. */
let depositId;

export function openCashier() {
  problem.textContent = '';
  dialog.showModal();
}

/** @param onDeposit Called when the balance may have changed. */
export function setUpCashier(onDeposit) {
  for (const input of form.elements.amount) {
    input.nextElementSibling.textContent = money(input.value, { minimumFractionDigits: 0 });
  }
  form.addEventListener('change', () => (depositId = undefined));
  dialog.addEventListener('close', () => {
    depositId = undefined;
    // After an error the server may still have added the money, because an answer can be lost.
    if (problem.textContent) onDeposit();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    depositId ??= crypto.randomUUID();
    try {
      await deposit(depositId, Number(form.elements.amount.value));
      problem.textContent = '';
      dialog.close();
      onDeposit();
    } catch (error) {
      problem.textContent = error.message;
      if (!dialog.open) onDeposit();
    }
  });
}
