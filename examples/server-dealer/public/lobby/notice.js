const notice = document.querySelector('#notice');
const text = document.querySelector('#notice-text');
const button = document.querySelector('#notice-action');

/** Shows a message with a button for an action. It replaces any earlier message. */
export function showNotice(message, action = { label: 'Dismiss', run: clearNotice }) {
  notice.classList.toggle('shown', Boolean(message));
  text.textContent = message;
  button.hidden = !message;
  button.textContent = action.label;
  button.onclick = () => action.run();
}

export const clearNotice = () => showNotice('');

/** Runs an async step. If the step fails, it shows the error with a "Try again" button. */
export async function attempt(step) {
  try {
    await step();
  } catch (error) {
    const run = () => {
      clearNotice();
      // The page signs in again when it loads.
      if (error.code === 'unauthorized') location.reload();
      else attempt(step);
    };
    showNotice(error.message, { label: 'Try again', run });
  }
}
