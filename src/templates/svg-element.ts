type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * Makes one SVG element of art that never changes. A Lit template would add two marker nodes to
 * every shape, and art has hundreds.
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
