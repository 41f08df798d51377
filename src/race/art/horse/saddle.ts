import { outlined, paint, type Part } from './part.js';

const CLOTH = `
  body 43.4,-60.8! 54,-60.2 64.6,-62! 65.6,-52 65.2,-41.4 64.2,-38.9 61,-38.6 46,-38.6 42.6,-38.9
  41.8,-42 41.6,-53`;
const CLOTH_HEM = `
  body 41.9,-45! 43,-39.8 47,-39.6 61,-39.6 64.4,-39.8 65.3,-45! 65.2,-41.4 64.2,-38.9 61,-38.6
  46,-38.6 42.6,-38.9 41.9,-42`;
const GIRTH = 'body 61,-39.4! 64.2,-40! 64.8,-36 64.2,-33.1! 61,-33.3! 61.5,-36';
const SADDLE = `
  body 51.6,-63! 55,-61.6 60,-62 65,-64.6 68.4,-63.4 71.6,-59.6 70,-57 65.4,-56.4 64.4,-60.6
  58,-60.2 52.4,-60.4`;

/** The saddle cloth must cover `NUMBER_ZONE` in every frame, and nothing may lie over it there. */
export const SADDLERY: Part = [
  ...outlined(paint('cloth', CLOTH), 'riderContour'),
  ...paint('girth', GIRTH),
  ...paint('riderShadow', CLOTH_HEM),
  ...outlined(paint('saddle', SADDLE), 'riderContour'),
];
