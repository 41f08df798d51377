/** The smallest text that a player can be expected to read on a phone, in pixels. */
const MIN_TEXT_SIZE = 11;

/** Text shrinks in fixed steps, because the browser is slow to prepare a font at each new size. */
const STEP = 0.95;
/** Text shrinks to this scale before any `data-omit` element is hidden. */
const SCALE_BEFORE_OMITTING = 0.8;
const MAX_LAYOUTS = 24;
/** A box this narrow has been collapsed by the page. Its text is fitted when it becomes wider. */
const MIN_WIDTH = 12;

/** A box whose text is being fitted. */
interface Fitting {
  readonly box: HTMLElement;
  /** The box's own font size, in pixels. */
  readonly size: number;
  scale: number;
}

/**
 * Returns the minimum number of steps by which a box's text must shrink. Wrapped text at half the
 * size has half as many lines, and each is half as tall. Its height follows the square of the scale,
 * which is why the code takes a square root.
 */
function stepsToFit(box: HTMLElement): number {
  const content = box.firstElementChild as HTMLElement;
  const { clientWidth: width, clientHeight: height } = box;
  const room = Math.min(width / content.offsetWidth, Math.sqrt(height / content.offsetHeight));
  return width > MIN_WIDTH && room < 1 ? Math.ceil(Math.log(room) / Math.log(STEP)) : 0;
}

const optionalIn = (box: HTMLElement): HTMLElement[] => [
  ...box.querySelectorAll<HTMLElement>('[data-omit]'),
];

/** Returns the visible elements that have the lowest `data-omit` number. */
function nextToOmit(box: HTMLElement): HTMLElement[] {
  const visible = optionalIn(box).filter((element) => element.offsetWidth > 0);
  const lowest = Math.min(...visible.map(({ dataset }) => Number(dataset.omit)));
  return visible.filter(({ dataset }) => Number(dataset.omit) === lowest);
}

/** Takes one step towards fitting: it shrinks the text, or else hides optional elements. */
function makeRoom(fitting: Fitting, steps: number, optional: readonly HTMLElement[]): void {
  const { box, size, scale } = fitting;
  const leastScale = Math.max(MIN_TEXT_SIZE / size, optional.length ? SCALE_BEFORE_OMITTING : 0);
  if (scale > leastScale) {
    fitting.scale = Math.max(leastScale, scale * STEP ** steps);
  } else if (optional.length) {
    for (const element of optional) element.hidden = true;
  } else {
    // Nothing else can be hidden, for example if the page has set a very long label. Small text
    // is better than text that covers its neighbour.
    fitting.scale *= STEP ** steps;
    box.style.setProperty('--_least', `${size * fitting.scale}px`);
  }
  box.style.setProperty('--_fit', String(fitting.scale));
}

function reset(box: HTMLElement): void {
  box.style.removeProperty('--_fit');
  box.style.removeProperty('--_least');
  for (const element of optionalIn(box)) element.hidden = false;
}

/** Fits the text of all the boxes together, so that each step costs only one layout. */
export function makeTextFit(boxes: readonly HTMLElement[]): void {
  boxes.forEach(reset);
  let fittings = boxes.map((box): Fitting => {
    return { box, size: parseFloat(getComputedStyle(box).fontSize), scale: 1 };
  });
  for (let layout = 0; layout < MAX_LAYOUTS && fittings.length; layout++) {
    const crowded = fittings.flatMap((fitting) => {
      const steps = stepsToFit(fitting.box);
      return steps ? [{ fitting, steps, optional: nextToOmit(fitting.box) }] : [];
    });
    for (const { fitting, steps, optional } of crowded) makeRoom(fitting, steps, optional);
    fittings = crowded.map(({ fitting }) => fitting);
  }
}
