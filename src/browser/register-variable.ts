const registered = new WeakMap<Document, Set<string>>();

/**
 * Registers the type of an inherited CSS variable, so that the browser computes it and ignores
 * invalid values.
 */
export function registerVariable(
  name: string,
  syntax: string,
  initialValue: string,
  page: Document = document,
): void {
  const names = registered.get(page) ?? new Set();
  if (names.has(name)) return;
  registered.set(page, names.add(name));
  try {
    page.defaultView?.CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // Another copy of the package has registered it, or this browser does not support registration.
  }
}
