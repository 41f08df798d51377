type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * Creates an SVG element for art that never changes. A Lit template would add two comment nodes to
 * each shape, and the art has hundreds of shapes.
 */
export function svgElement(
  tag: string,
  attributes: Attributes,
  children: readonly SVGElement[] = [],
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}
