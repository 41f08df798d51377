const notice = document.querySelector('#notice');
const text = document.querySelector('#notice-text');
const button = document.querySelector('#notice-action');

/** Says one thing at a time, with a button for what can be done about it. */
export function showNotice(message, action = { label: 'Dismiss', run: clearNotice }) {
  notice.classList.toggle('shown', Boolean(message));
  text.textContent = message;
  button.hidden = !message;
  button.textContent = action.label;
  button.onclick = () => action.run();
}

export const clearNotice = () => showNotice('');

/** Runs a step. If it fails, says why and offers it again. */
export async function attempt(step) {
  try {
    await step();
  } catch (error) {
    const run = () => {
      clearNotice();
      attempt(step);
    };
    showNotice(error.message, { label: 'Try again', run });
  }
}
