import { deposit } from './api.js';
import { money } from './config.js';

const dialog = document.querySelector('#cashier');
const form = document.querySelector('#deposit');
const problem = document.querySelector('#deposit-error');

/** The id is kept until the deposit succeeds, so a second press or a retry cannot add it twice. */
let depositId;

export function openCashier() {
  problem.textContent = '';
  dialog.showModal();
}

export function setUpCashier(onDeposit) {
  for (const input of form.elements.amount) {
    input.nextElementSibling.textContent = money(input.value, { minimumFractionDigits: 0 });
  }
  form.addEventListener('change', () => (depositId = undefined));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    depositId ??= crypto.randomUUID();
    try {
      const wallet = await deposit(depositId, Number(form.elements.amount.value));
      depositId = undefined;
      dialog.close();
      onDeposit(wallet);
    } catch (error) {
      problem.textContent = error.message;
    }
  });
}
