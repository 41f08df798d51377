import { encodeHand } from './dist/hedge-replay.js';

const byId = (id) => document.getElementById(id);
const replay = document.querySelector('hedge-replay');
const options = byId('options');

/** The replay reads a blob as it would a download, so a long session does not freeze the page. */
function show(blob, fileName = '') {
  URL.revokeObjectURL(replay.src);
  replay.src = blob ? URL.createObjectURL(blob) : '';
  replay.index = 0;
  replay.hidden = !blob;
  byId('file-name').textContent = fileName;
  if (fileName) byId('history').value = '';
  updateLink();
}

function showPastedText() {
  const text = byId('history').value;
  show(text.trim() ? new Blob([text]) : null);
}

/** Each option's name is an attribute of the replay, and so an option of embed.html too. */
function applyOptions() {
  const chosen = new FormData(options);
  for (const { name } of options.elements) {
    if (chosen.has(name)) replay.setAttribute(name, chosen.get(name));
    else replay.removeAttribute(name);
  }
  updateLink();
}

function iframeFor(link, { players }) {
  const iframe = document.createElement('iframe');
  Object.assign(iframe, { src: link, title: 'Poker hand replay', width: 680 });
  iframe.height = 600 + 28 * players.length;
  iframe.style.cssText = 'max-width: 100%; border: 0';
  return iframe.outerHTML;
}

let latestUpdate = 0;

async function updateLink() {
  const update = ++latestUpdate;
  const record = replay.currentRecord;
  byId('sharing').hidden = !record;
  // An old link must not be copied meanwhile. It could hold names that are now to be left out.
  byId('link').value = byId('iframe').value = byId('copied').textContent = '';
  if (!record) return;

  const link = new URL('dist/embed.html', location.href);
  link.search = [...new FormData(options)]
    .filter(([name, value]) => value || name === 'anonymous')
    .map(([name, value]) => (value ? `${name}=${value}` : name))
    .join('&');
  link.hash = `hand=${await encodeHand(record, { anonymous: replay.anonymous })}`;
  if (update !== latestUpdate) return;
  byId('link').value = byId('open').href = link.href;
  byId('iframe').value = iframeFor(link.href, record);
}

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId('copied').textContent = `The ${field.id} is copied.`;
  } catch {
    byId('copied').textContent = `The ${field.id} is selected. Copy it with your keyboard or menu.`;
  }
}

byId('history').addEventListener('input', showPastedText);
byId('choose-file').addEventListener('click', () => byId('file').click());
byId('file').addEventListener('change', ({ target }) => {
  const [file] = target.files;
  if (file) show(file, file.name);
  // This lets the reader choose the same file again after it has grown.
  target.value = '';
});
byId('example').addEventListener('click', async () => {
  byId('history').value = await (await fetch('examples/article/river-call.txt')).text();
  showPastedText();
});

addEventListener('dragover', (event) => {
  if (event.dataTransfer.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  show(file, file.name);
});

options.addEventListener('change', applyOptions);
replay.addEventListener('hedge-pick', updateLink);
// The stage leaves `idle` when a history has been read.
replay.addEventListener('hedge-stage-change', () => byId('sharing').hidden && updateLink());
for (const button of document.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', () => copy(byId(button.dataset.copy)));
}
