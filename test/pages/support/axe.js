import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** @returns {Promise<string[]>} A line for each of axe's violations under `root`. */
export async function violationsOn(page, root = 'html', skippedRules = []) {
  // A script tag would be refused by a page with a strict content security policy.
  await page.evaluate(AXE);
  const rules = Object.fromEntries(skippedRules.map((id) => [id, { enabled: false }]));
  const { violations } = await page.evaluate(
    (root, rules) => window.axe.run(root, { rules }),
    root,
    rules,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
