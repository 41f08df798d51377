import assert from 'node:assert/strict';
import { openPath, servePlainPage } from './support.js';

/** Runs in the page: the tags and the text under an element, through shadow roots. */
function contentOf(root) {
  const IGNORED =
    'style, script, link, svg, .strips, .sheet, [role=status].unseen, .unseen[aria-live]';
  const under = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.split(/\s+/);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(IGNORED)) return [];
    const children = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes];
    const mark = node.localName === 'input' ? `[${node.value} ${node.checked}]` : '';
    return [
      node.localName.includes('-') ? `<${node.localName}>` : mark,
      ...children.flatMap(under),
    ];
  };
  return [...root.childNodes].flatMap(under).filter(Boolean).join(' ');
}

/** Copies the code of each example on a docs page to a plain page, which must show the same. */
export async function assertCodeWorks(context, docs) {
  const examples = await docs.$$('.sb-anchor:has(> h3)');
  assert.ok(examples.length);
  const { page, problems } = await openPath(context, 'icon.svg');

  for (const example of examples) {
    const name = await example.$eval('h3', (heading) => heading.textContent);
    await example.$eval('.docblock-code-toggle', (button) => button.click());
    const code = await docs
      .waitForFunction(
        (example) => {
          const text = example.querySelector('.prismjs')?.textContent;
          return text?.startsWith('<link') && text;
        },
        {},
        example,
      )
      .then((handle) => handle.jsonValue());
    // A replay draws its race only when it is near the viewport.
    await example.evaluate((element) => element.scrollIntoView());

    const body = `<hedge-provider motion="none" storage="none">${code}</hedge-provider>`;
    await page.goto(servePlainPage(await example.evaluate(({ id }) => id), body));
    // Both pages may still be drawing, so compare them until they agree or the time is up.
    const deadline = Date.now() + 30_000;
    let content, expected;
    do {
      content = await page.$eval('hedge-provider', contentOf);
      expected = await example.$eval('.page', contentOf);
    } while (content !== expected && Date.now() < deadline);
    assert.deepEqual({ name, content, problems }, { name, content: expected, problems: [] });
  }
}
