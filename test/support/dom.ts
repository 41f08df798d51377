import { fixture } from '@open-wc/testing';

/** Every element under a root, through shadow roots, in document order. */
export function deepAll(root, selector = '*') {
  const found = [];
  const visit = (element) => {
    if (element !== root && element.matches(selector)) found.push(element);
    for (const child of element.shadowRoot?.children ?? []) visit(child);
    for (const child of element.children) visit(child);
  };
  visit(root);
  return found;
}

export const deep = (root, selector) => deepAll(root, selector)[0];

/** The text under a root, through shadow roots, with white space collapsed. */
export function deepText(root) {
  const own = (node) => [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE);
  return [root, ...deepAll(root)]
    .flatMap((element) => [...own(element), ...(element.shadowRoot ? own(element.shadowRoot) : [])])
    .map((node) => node.data)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Resolves once the microtasks now queued, and those they queue, have run. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Puts HTML on the page for one test, and waits for everything in it to render. */
export async function mount(markup) {
  const root = await fixture(markup);
  await nextTask();
  return root;
}

/** Mounts an element under a provider that saves nothing, at a width. */
export async function mountIn(markup, providerAttributes = '', width = 680) {
  const provider = await mount(
    `<hedge-provider storage="none" ${providerAttributes} style="width: ${width}px">${markup}</hedge-provider>`,
  );
  return { provider, element: provider.firstElementChild };
}

/** Collects events as they fire. */
export function record(target, ...types) {
  const events = [];
  for (const type of types) target.addEventListener(type, (event) => events.push(event));
  return events;
}

/** Runs `action`, and returns the `hedge-error` details and console lines that it caused. */
export async function errorsOf(action) {
  const errors = [];
  const lines = [];
  const listener = (event) => errors.push(event.detail);
  const { error } = console;
  console.error = (...parts) => lines.push(parts.join(' '));
  document.addEventListener('hedge-error', listener);
  try {
    await action();
    await nextTask();
  } finally {
    console.error = error;
    document.removeEventListener('hedge-error', listener);
  }
  return { errors, lines };
}
