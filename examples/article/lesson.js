// Stops the lesson's hand at the hero's decision on the turn, and answers the question there.

const lesson = document.getElementById('lesson');
const choices = document.getElementById('choices');
const answer = document.getElementById('answer');

lesson.addEventListener('hedge-decision', ({ detail: { stage, player } }) => {
  const isQuestion = stage === 'turn' && player === lesson.currentRecord.hero;
  if (isQuestion && answer.hidden) lesson.pause();
});

for (const button of choices.children) {
  button.addEventListener('click', () => {
    lesson.pause();
    answer.firstElementChild.textContent = button.value;
    choices.hidden = true;
    answer.hidden = false;
    answer.focus();
  });
}
