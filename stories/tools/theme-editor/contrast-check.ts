import { backdropOf, renderedAncestry } from './backdrop.js';
import { contrast, paintOver } from './colors.js';
import { readToken } from './preview.js';

export interface Contrast {
  /** What was measured, in words. */
  readonly name: string;
  readonly ratio: number;
  /** The ratio that WCAG 2.2 AA asks for. */
  readonly least: number;
}

/**
 * Text in the race and on cards and chips has colours of its own. WCAG sets no contrast for a button
 * that is unavailable. The other text here is only for screen readers.
 */
const NOT_MEASURED =
  '.course, svg, hedge-card, .primary[aria-disabled=true], .quiet[aria-disabled=true], .unseen';

const elementsUnder = (root: ParentNode): Element[] =>
  [...root.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? elementsUnder(element.shadowRoot) : []),
  ]);

const opacityOf = (ancestry: Element[]): number =>
  ancestry.reduce((product, element) => product * Number(getComputedStyle(element).opacity), 1);

async function measureText(text: Text, element: Element): Promise<Contrast[]> {
  const range = element.ownerDocument.createRange();
  range.selectNode(text);
  const area = range.getBoundingClientRect();
  const ancestry = renderedAncestry(element);
  const opacity = opacityOf(ancestry);
  const { color, visibility } = getComputedStyle(element);
  if (area.width < 2 || area.height < 2 || !opacity || visibility !== 'visible') return [];
  if (ancestry.some((ancestor) => ancestor.matches(NOT_MEASURED))) return [];

  // A text's box is taller than its letters, and may stick out of a tight label.
  const letters = new DOMRect(area.x, area.y + area.height * 0.2, area.width, area.height * 0.6);
  const ground = await backdropOf(element, letters);
  const part = ancestry.findLast(({ part }) => part.length)?.part[0];
  const ratio = contrast(paintOver(ground, color, opacity), ground);
  return [{ name: `“${text.data.trim()}” in the part ${part}`, ratio, least: 4.5 }];
}

/** The dialog is usually closed, so this measures its colours instead of its texts. */
function measureDialog(dialog: Element): Contrast[] {
  const { color, backgroundColor } = getComputedStyle(dialog);
  const ground = paintOver([255, 255, 255], backgroundColor);
  const accent = readToken(dialog.ownerDocument, '--hedge-color-accent');
  const against = (ink: string): number => contrast(paintOver(ground, ink), ground);
  return [
    { name: 'Text in the settings dialog', ratio: against(color), least: 4.5 },
    { name: 'Switches and focus rings in the dialog', ratio: against(accent), least: 3 },
  ];
}

/** Measures each text that a game shows against what is painted behind it. The worst comes first. */
export async function measureContrasts(game: Element): Promise<Contrast[]> {
  const elements = elementsUnder(game.shadowRoot!);
  const texts = elements.flatMap((element) =>
    [...element.childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(node.nodeValue!))
      .map((node) => measureText(node as Text, element)),
  );
  const dialog = elements.find((element) => element.matches('dialog[part~=dialog]'));
  const contrasts = [
    ...(dialog ? measureDialog(dialog) : []),
    ...(await Promise.all(texts)).flat(),
  ];
  return contrasts.sort((one, other) => one.ratio / one.least - other.ratio / other.least);
}
