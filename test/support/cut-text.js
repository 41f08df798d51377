/**
 * Lists the text under a root that overflows its box. The box is an element that clips, an element
 * that text is fitted to, or the root. The function is self-contained, so it can be sent to a page.
 */
export function cutText(root) {
  const view = root.ownerDocument.defaultView;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
  const textsIn = (node) =>
    [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap((child) =>
      child.nodeType === Node.TEXT_NODE ? (child.data.trim() ? [child] : []) : textsIn(child),
    );

  return textsIn(root).flatMap((text) => {
    const ancestors = [parentOf(text)];
    while (ancestors.at(-1) !== root) ancestors.push(parentOf(ancestors.at(-1)));
    const styles = ancestors.map((element) => view.getComputedStyle(element));
    const isForTheEye =
      styles[0].visibility === 'visible' &&
      styles.every(({ opacity }) => opacity !== '0') &&
      !ancestors.some((element) => element.matches('.unseen, [part~="out"]'));
    if (!isForTheEye) return [];

    const range = root.ownerDocument.createRange();
    range.selectNode(text);
    // Inside an SVG, Firefox reports wrong boxes for a range, and font sizes are not in pixels.
    const isDrawn = !!ancestors[0].ownerSVGElement;
    const boxes = isDrawn ? [ancestors[0].getBoundingClientRect()] : [...range.getClientRects()];
    const lines = boxes.filter(({ width }) => width > 0);
    const size = isDrawn ? boxes[0].height : parseFloat(styles[0].fontSize);
    // Text in a box that scrolls can be scrolled into view, so only its sides can be cut.
    const scrolls = styles.some(({ overflowY }) => overflowY === 'auto');
    const box = ancestors.find((element, index) => {
      const bounds = element === root || element.matches('.fit');
      if (!bounds && styles[index].overflowX === 'visible') return false;
      const { left, right, top, bottom } = element.getBoundingClientRect();
      // A line box is taller than its letters. In some writing systems it is much taller.
      return lines.some((line) => {
        const middle = (line.top + line.bottom) / 2;
        const isPastASide = line.left < left - 1.5 || line.right > right + 1.5;
        const isPastAnEnd = middle - size * 0.3 < top - 1 || middle + size * 0.3 > bottom + 1;
        return isPastASide || (isPastAnEnd && (!scrolls || element.matches('.fit')));
      });
    });
    return box ? [`"${text.data.trim()}" by ${box.localName}.${box.className}`] : [];
  });
}
