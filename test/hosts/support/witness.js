// A page's first script. It keeps in `problems` everything that a clean page never shows.
window.problems = [];
for (const level of ['error', 'warn']) {
  console[level] = (...parts) => window.problems.push(`${level}: ${parts.join(' ')}`);
}
for (const [type, describe] of Object.entries({
  error: (event) => event.message ?? `cannot load ${event.target.src ?? event.target.href}`,
  unhandledrejection: (event) => event.reason,
  securitypolicyviolation: (event) => event.effectiveDirective,
})) {
  addEventListener(type, (event) => window.problems.push(`${type}: ${describe(event)}`), true);
}
