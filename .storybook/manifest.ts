import type { ArgTypes } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json' with { type: 'json' };

interface Entry {
  name: string;
  description?: string;
  default?: string;
  type?: { text: string };
  kind?: string;
  attribute?: string;
}

type Section = 'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';
type Declaration = Entry & { tagName?: string; summary?: string } & { [S in Section]?: Entry[] };

const elements = manifest.modules
  .flatMap((module) => module.declarations as Declaration[])
  .filter(({ tagName }) => tagName);

const elementOf = (tag: string): Declaration | undefined =>
  elements.find(({ tagName }) => tagName === tag);

export const EVENT_NAMES = new Set(
  elements.flatMap(({ events = [] }) => events.map(({ name }) => name)),
);

/** These name an address to fetch, and Storybook has no server of ours behind it. */
const WITHOUT_CONTROL = ['dealer-url', 'src'];

/** A switch for a flag, a menu for keywords, and otherwise the text that a page would write. */
function controlFor(type = ''): ArgTypes[string] {
  if (type === 'boolean') return { control: { type: 'boolean' } };
  const options = [...type.matchAll(/['"]([\w-]+)['"]/g)].map(([, keyword]) => keyword);
  return options.length ? { control: { type: 'select' }, options } : { control: { type: 'text' } };
}

function row(category: string, entry: Entry): ArgTypes[string] {
  return {
    name: entry.name || '(default)',
    description: entry.description,
    control: false,
    table: {
      category,
      type: { summary: entry.type?.text },
      defaultValue: { summary: entry.default === 'null' ? undefined : entry.default },
    },
  };
}

/** The rows of a tag's docs table. Only attributes are args, and they go by their HTML names. */
export function extractArgTypes(tag: string): ArgTypes {
  const element = elementOf(tag);
  const members = element?.members ?? [];
  const reference = {
    properties: members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    methods: members.filter(({ kind }) => kind === 'method'),
    events: element?.events,
    slots: element?.slots,
    parts: element?.cssParts,
    'CSS variables': element?.cssProperties,
  };
  return Object.fromEntries([
    ...(element?.attributes ?? []).map((entry) => [
      entry.name,
      {
        ...row('attributes', entry),
        ...(!WITHOUT_CONTROL.includes(entry.name) && controlFor(entry.type?.text)),
      },
    ]),
    ...Object.entries(reference).flatMap(([category, entries = []]) =>
      entries.map((entry) => [`${category} ${entry.name}`, row(category, entry)]),
    ),
  ]);
}

export function extractComponentDescription(tag: string): string {
  const { summary = '', description = '' } = elementOf(tag) ?? {};
  return `\`<${tag}>\` ${summary}\n\n${description}`;
}
