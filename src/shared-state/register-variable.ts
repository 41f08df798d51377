const registered = new Set<string>();

/** Gives an inherited CSS variable a type, so that the browser computes it and skips bad values. */
export function registerVariable(name: string, syntax: string, initialValue: string): void {
  if (registered.has(name)) return;
  registered.add(name);
  try {
    CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // Another copy of the package was first.
  }
}
