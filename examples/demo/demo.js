const chosen = (name) => document.querySelector(`[name=${name}]:checked`).value;
const place = document.querySelector('#skin');
const note = document.querySelector('#skin-note');

/** The game from a skin's own page, with its attributes and slots. */
async function gameOf(skin) {
  if (!skin) return document.createElement('hedge-game');
  const response = await fetch(`examples/themes/${skin}.html`);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const image of page.images) image.src = new URL(image.getAttribute('src'), response.url);
  return page.querySelector('hedge-game');
}

async function showChoices() {
  for (const input of document.querySelectorAll('.choices input')) {
    input.parentElement.classList.toggle('chosen', input.checked);
  }
  const skin = chosen('skin');
  if (skin !== place.className) {
    const game = await gameOf(skin);
    if (skin !== chosen('skin')) return;
    place.className = skin;
    place.replaceChildren(game);
    note.hidden = !skin;
    note.querySelector('a').href = `examples/themes/${skin}.html`;
  }
  place.firstElementChild.setAttribute('view', chosen('view'));
  document.querySelector('#shown-view').textContent = chosen('view');
}

for (const group of document.querySelectorAll('.choices')) {
  group.addEventListener('change', showChoices);
}
// A browser may restore the choices on reload.
addEventListener('pageshow', showChoices);
