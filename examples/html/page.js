const game = document.querySelector('hedge-game');
const result = document.querySelector('#result');

game?.addEventListener('hedge-round-end', ({ detail }) => {
  const numbers = detail.winners.map((hand) => hand + 1);
  result?.replaceChildren(`Won by hand ${numbers.join(' and ')}.`);
});
