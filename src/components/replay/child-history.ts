/** An editor such as WordPress writes line ends as these elements, even inside a `<pre>`. */
const LINE_ENDING_TAGS = ['br', 'p', 'div'];

function textOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.nodeValue ?? '';
  const text = [...node.childNodes].map(textOf).join('');
  if (!LINE_ENDING_TAGS.includes((node as Element).localName)) return text;
  return text ? `\n${text}\n` : '\n';
}

/**
 * Finds a hand history in a replay's children. It ignores a `<pre>` in a slotted child, such as one
 * of the author's notes.
 */
export function childHistoryOf(host: Element): { tag: string; text: string } | undefined {
  const isInNote = (element: Element): boolean =>
    [...host.children].some((child) => child.slot && child.contains(element));
  const child =
    host.querySelector('script[type^="text/plain" i]') ??
    [...host.querySelectorAll('pre')].find((pre) => !isInNote(pre));
  return child && { tag: child.localName, text: textOf(child).trim() };
}
