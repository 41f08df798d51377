const views = document.querySelector('.views');

function showChosenView() {
  const { value } = views.querySelector(':checked');
  document.querySelector('hedge-game').setAttribute('view', value);
  document.querySelector('#shown-view').textContent = value;
}

views.addEventListener('change', showChosenView);
// A browser may restore the choice on reload.
addEventListener('pageshow', showChosenView);
