/* Small flying things. Each drawing is one picture of many pieces, which a plan moves as a whole. */

import { range } from '../../data/range.js';
import { disc, fill, moveTo, picture, round, scatter, stroke } from './drawing.js';

export const CONFETTI_LAYERS = 3;

/** Clods of earth and blades of grass, thrown up behind a horse. The hoof is at the bottom right. */
export function spray(lane: number): SVGElement {
  // Pieces fan out upwards as they fly further back.
  const heightAt = (x: number, y: number): number => 38 - (y * (62 - x)) / 62;
  const clod = (x: number, y: number, random: () => number): string => {
    const size = 0.9 + random() * 1.5;
    return disc(x, heightAt(x, y), size * 1.3, size);
  };
  const blade = (x: number, y: number): string => `${moveTo(x, heightAt(x, y))}l-3.4-2 2.4 2.8z`;
  return picture('', '0 0 60 40', [
    fill('clod', scatter(lane + 40, 9, [4, 4, 52, 32], clod)),
    fill('hedge-tip', scatter(lane + 50, 7, [6, 4, 48, 34], blade)),
  ]);
}

/** Twigs and leaves that a horse knocks from the top of a fence. */
export function brush(lane: number): SVGElement {
  const twig = (x: number, y: number, random: () => number): string =>
    `${moveTo(x, y)}l${round(random() * 9 - 4.5)} ${round(random() * 6 - 3)}`;
  return picture('', '0 0 50 36', [
    stroke('hedge', 2.2, scatter(lane + 60, 8, [2, 2, 46, 32], twig)),
    stroke('hedge-tip', 1.8, scatter(lane + 70, 8, [2, 2, 46, 32], twig)),
  ]);
}

/**
 * Golden rays that fan out from behind a winner. They reach further for a larger win.
 * @param size How large the win is: 1, 2 or 3.
 */
export function rays(size: number): SVGElement {
  const count = 18;
  const pointAt = (turns: number, radius: number): string =>
    `${round(Math.cos(turns * 2 * Math.PI) * radius)} ${round(Math.sin(turns * 2 * Math.PI) * radius)}`;
  // A ray is widest near its middle, and ends in a point. Short and long rays alternate.
  const ray = (index: number, reach: number): string => {
    const length = reach * (index % 2 ? 0.72 : 1);
    const [before, middle, after] = [-0.24, 0, 0.24].map((side) => (index + side) / count);
    return `M0 0L${pointAt(before!, length * 0.6)} ${pointAt(middle!, length)} ${pointAt(after!, length * 0.6)}z`;
  };
  const reach = 55 + size * 40;
  const fan = (share: number): SVGElement =>
    fill(
      'ray',
      range(count)
        .map((index) => ray(index, reach * share))
        .join('') + disc(0, 0, reach * share * 0.4),
    );
  return picture('', '-175 -175 350 350', [1, 0.75, 0.5].map(fan));
}

const CONFETTI_PAINTS = ['gold', 'white', 'gold', 'confetti-pink', 'confetti-blue'];

/**
 * One layer of confetti. Later layers are nearer, so their pieces are larger. The pieces end along
 * the top and the left side, where they hide neither the winner nor its name.
 * @param size How large the win is: 1, 2 or 3.
 */
export function confetti(layer: number, size: number): SVGElement {
  const piece = (x: number, y: number, random: () => number): string => {
    const leftOfMiddle = Math.max(0, 340 - x) / 340;
    const angle = random() * Math.PI;
    const length = (8 + layer * 3) * (0.7 + random() * 0.6);
    const [dx, dy] = [round(Math.cos(angle) * length), round(Math.sin(angle) * length)];
    const thickness = 0.35 + random() * 0.35;
    const side = `${round(-dy * thickness)} ${round(dx * thickness)}`;
    return `${moveTo(x, y * (0.34 + 0.66 * leftOfMiddle ** 1.5))}l${dx} ${dy} ${side} ${-dx} ${-dy}z`;
  };
  const streamer = (x: number, y: number): string => `${moveTo(x, y)}q10 5 1 12t0 14t-1 14t1 12`;
  const streamers = size > 2 ? scatter(layer + 90, 3, [0, -10, 680, 70], streamer) : '';
  const shapes = CONFETTI_PAINTS.map((paint, index) =>
    fill(paint, scatter(layer * 10 + index, 3 + size * 3, [0, 0, 680, 360], piece)),
  );
  return picture('', '0 0 680 400', [...shapes, stroke('gold', 3.4, streamers)]);
}
