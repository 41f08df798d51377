/**
 * Lists the visible text under a root that is smaller than LA-3 allows: 11 px, or `moneySize` for the
 * prices and money on a hand. The course is left out, because its signs and saddle cloths are drawings
 * that repeat what the hands and the message say. The function is self-contained, so it can be sent to
 * a page.
 */
export function smallText(root, moneySize = 13) {
  const view = root.ownerDocument.defaultView;
  const textsIn = (node) =>
    [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap((child) => {
      if (child.nodeType === Node.TEXT_NODE) return child.data.trim() ? [child] : [];
      return child.matches?.('.unseen, [part~="post"], .camera') ? [] : textsIn(child);
    });

  return textsIn(root).flatMap(({ data, parentElement: element }) => {
    if (!element?.getClientRects().length) return [];
    // The size of text in an SVG is in the drawing's own units.
    const scale = element.ownerSVGElement
      ? element.ownerSVGElement.getBoundingClientRect().width /
        element.ownerSVGElement.viewBox.baseVal.width
      : 1;
    const size = parseFloat(view.getComputedStyle(element).fontSize) * scale;
    const isMoney = element.closest('.hand :is(.price, .money)') && /\d/.test(data);
    const isSmall = size > 0 && size < (isMoney ? moneySize : 11) - 0.05;
    return isSmall ? [`"${data.trim()}" at ${size.toFixed(1)} px`] : [];
  });
}
