const stage = document.querySelector('#skin');
const game = stage.querySelector('hedge-game');
const note = document.querySelector('#skin-note');

const chosen = (name) => document.querySelector(`[name=${name}]:checked`);
const pageOf = (skin) => `examples/themes/${skin}.html`;

/** Fetches the logo, banners and other slotted content from a skin's own page. */
async function slottedContentOf(skin) {
  const response = await fetch(pageOf(skin));
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  for (const image of page.images) image.src = new URL(image.getAttribute('src'), response.url);
  return page.querySelectorAll('hedge-game > [slot]');
}

/** Only the styles and the slots change. The game stays, and so do its round, bets and balance. */
async function showLook() {
  const input = chosen('look');
  if (input.value === stage.dataset.look) return;
  const skin = input.hasAttribute('data-skin') ? input.value : '';
  stage.dataset.look = input.value;
  stage.className = skin;
  note.hidden = !skin;
  game.replaceChildren();
  if (!skin) return;

  note.querySelector('a').href = pageOf(skin);
  const content = await slottedContentOf(skin);
  // The visitor may have chosen another look while this one was loading.
  if (input.checked) game.replaceChildren(...content);
}

function showChoices() {
  for (const input of document.querySelectorAll('.choices input')) {
    input.parentElement.classList.toggle('chosen', input.checked);
  }
  game.setAttribute('view', chosen('view').value);
  document.querySelector('#shown-view').textContent = chosen('view').value;
  return showLook();
}

for (const group of document.querySelectorAll('.choices')) {
  group.addEventListener('change', showChoices);
}
// A browser may restore the choices when the page is reloaded.
addEventListener('pageshow', showChoices);
