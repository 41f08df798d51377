import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** @returns {Promise<string[]>} A line for each of axe's violations under `root`. */
export async function violationsOn(page, root = 'html', skippedRules = []) {
  await page.addScriptTag({ path: AXE });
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
