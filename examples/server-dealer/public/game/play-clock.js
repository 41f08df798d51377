const face = document.querySelector('#clock');
const reminder = document.querySelector('#reminder');
const reminderText = document.querySelector('#reminder-text');

const inMinutes = new Intl.NumberFormat('en', {
  style: 'unit',
  unit: 'minute',
  unitDisplay: 'long',
});

/** Shows how long the player has played, and regularly pauses the game with a reminder. */
export class PlayClock {
  #onPause;
  #startedAt = 0;
  #remindedAt = 0;
  #reminderMs = Infinity;
  #timer;

  constructor({ onPause, onLeave }) {
    this.#onPause = onPause;
    reminder.addEventListener('close', () => {
      this.#remindedAt = Date.now();
      if (reminder.returnValue === 'leave') onLeave();
      else onPause(false);
    });
  }

  /** The lobby stores the start time, so a reload does not reset the clock or delay a reminder. */
  set({ startedAt, reminderMinutes }) {
    this.#startedAt = startedAt;
    this.#remindedAt ||= startedAt;
    this.#reminderMs = reminderMinutes * 60_000;
    this.#tick();
  }

  #tick() {
    const playedMs = Date.now() - this.#startedAt;
    const minutes = Math.floor(playedMs / 60_000);
    const seconds = Math.floor(playedMs / 1000) % 60;
    face.textContent = `${minutes}:${String(seconds).padStart(2, '0')}`;
    if (!reminder.open && Date.now() - this.#remindedAt >= this.#reminderMs) this.#remind(minutes);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), 1000 - (playedMs % 1000));
  }

  #remind(minutes) {
    reminderText.textContent = `You have been playing for ${inMinutes.format(minutes)}. The game is paused, and this round will wait for you.`;
    reminder.returnValue = '';
    reminder.showModal();
    this.#onPause(true);
  }
}
