// The script of dist/embed.html. It builds the page from the page's own address.
import { HedgeError, isHedgeError } from '../errors/hedge-error.js';
import { quote } from '../input/text.js';
import { readAddress, sameOriginUrl, type Address } from './address.js';
import { importFile, PAGE_OPTIONS } from './page-options.js';
import { showBadOption, showProblem, showRefusedAttributes } from './problems.js';
import { createReplay, isReplayAddress } from './replay.js';
import { parseTokenValue, tokenNamed } from './token-values.js';

/** The attributes that make a tag fetch something. */
const URL_ATTRIBUTES = ['dealer-url', 'src'];

async function createGame(): Promise<HTMLElement> {
  await importFile('hedge-elements.js');
  const game = document.createElement('hedge-game');
  game.setAttribute('fit', 'contain');
  return game;
}

function setAttribute(element: HTMLElement, name: string, value: string): void {
  // Accept only the attributes that the tag observes. That rejects attributes such as `style` and
  // `onclick`, and there is no second list to update when the tag gains an attribute.
  const { observedAttributes } = element.constructor as unknown as { observedAttributes: string[] };
  if (!observedAttributes.includes(name)) {
    throw new HedgeError(
      'bad-value',
      `It is not a token, or an attribute of <${element.localName}>. Check its spelling.`,
    );
  }
  const isUrl = value && URL_ATTRIBUTES.includes(name);
  element.setAttribute(name, isUrl ? sameOriginUrl(value, location.href) : value);
}

async function applyOption(
  name: string,
  values: readonly string[],
  element: Promise<HTMLElement>,
): Promise<void> {
  if (values.length > 1) {
    throw new HedgeError('bad-value', `It has several values: ${values.map(quote).join(', ')}.`);
  }
  const [value = ''] = values;
  const token = tokenNamed(name);
  const setOnPage = PAGE_OPTIONS.get(name);
  if (token) document.documentElement.style.setProperty(token, parseTokenValue(token, value));
  else if (setOnPage) await setOnPage(value);
  else setAttribute(await element, name, value);
}

/** A bad option is reported and left out, as a bad attribute is. The others still apply. */
async function showPage(address: Address): Promise<void> {
  const { options } = address;
  // The tag's script, the language and the skin all load at the same time.
  const loading = isReplayAddress(address) ? createReplay(address) : createGame();
  const results = Promise.allSettled(
    [...options].map(([name, values]) => applyOption(name, values, loading)),
  );
  const element = await loading;
  const names = [...options.keys()];
  (await results).forEach((result, index) => {
    if (result.status === 'fulfilled') return;
    const name = names[index]!;
    showBadOption(name, (result.reason as Error).message);
    // A game that was meant to use a server must not deal play money instead.
    if (name === 'dealer-url') element.setAttribute(name, '');
  });
  showRefusedAttributes(element);
  document.querySelector('main')?.append(element);
}

document.getElementById('not-loaded')?.remove();
showPage(readAddress(location.href)).catch((error: Error) =>
  showProblem(
    isHedgeError(error) ? error.message : `This frame could not load its files. ${error.message}`,
  ),
);
// A browser does not load the page again when only the fragment changes.
addEventListener('hashchange', () => location.reload());
