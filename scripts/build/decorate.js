// Stands in for tslib's helper in the single files. Ours decorate properties and accessors alone,
// one decorator each, and tslib's also covers classes, parameters and `Reflect.decorate`.

/**
 * @param {[(prototype: object, name: string, accessors?: PropertyDescriptor) => PropertyDescriptor | undefined]} decorators
 * @param {object} prototype
 * @param {string} name
 */
export function __decorate([decorate], prototype, name) {
  const accessors = Object.getOwnPropertyDescriptor(prototype, name);
  const decorated = decorate(prototype, name, accessors) ?? accessors;
  if (decorated) Object.defineProperty(prototype, name, decorated);
}
