/** Returns the address of the iframe page with some options. It leaves out those that are empty. */
export function addressOf(page: string, options: readonly [string, string][]): string {
  const query = new URLSearchParams(options.filter(([, value]) => value.trim())).toString();
  return query ? `${page}?${query}` : page;
}

/** Returns the HTML of an iframe. The browser escapes the attributes, so any text is safe in them. */
export function snippetOf(address: string, title: string, height: string): string {
  // A frame in a template's document loads nothing.
  const frame = document.createElement('template').content.ownerDocument.createElement('iframe');
  const attributes = { src: address, title, width: '100%', height, loading: 'lazy' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  frame.setAttribute('style', 'border: 0');
  return frame.outerHTML;
}
