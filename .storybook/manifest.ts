// Builds Storybook's controls and documentation tables from custom-elements.json.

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

/** These attributes take a URL. They have no control, because Storybook has no dealer to fetch. */
const WITHOUT_CONTROL = ['dealer-url', 'src'];

/** Chooses a control: a switch for a boolean, a menu for keywords, and a text box for the rest. */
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

/**
 * Builds the rows of a tag's documentation table. Only attributes become args, under their HTML
 * names. The other rows are for reference.
 */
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

/** Returns a tag's summary and description, as Markdown. */
export function describeTag(tag: string): { summary: string; description: string } {
  const { summary = '', description = '' } = elementOf(tag) ?? {};
  return { summary, description };
}

/** Returns what a CSS variable does, as each tag that reads the variable describes it. */
export const usesOfVariable = (variable: string): { tag: string; description: string }[] =>
  elements.flatMap(({ tagName: tag = '', cssProperties = [] }) =>
    cssProperties
      .filter(({ name }) => name === variable)
      .map(({ description = '' }) => ({ tag, description })),
  );
