import { mkdirSync, writeFileSync } from 'node:fs';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { readManifest } from '../manifest/elements.js';
import { fromRoot } from '../root.js';
import { frameworkTypes } from './framework-types.js';

/** @type {(name: string, module: string) => string} */
const classicScriptTypes = (name, module) => `import type * as Hedge from '../lib/${module}.js';

declare global {
  var ${name}: typeof Hedge;
}
`;

/**
 * Writes dist/types from the manifest. These files describe our tags to editors and frameworks.
 * @type {import('rollup').Plugin}
 */
export const editorFiles = {
  name: 'editor-files',
  writeBundle() {
    /** @type {any} The generator's manifest type is narrower than the official schema. */
    const manifest = readManifest();
    const files = {
      ...frameworkTypes(manifest),
      'global.d.ts': classicScriptTypes('HedgeElements', 'index'),
      'replay-global.d.ts': classicScriptTypes('HedgeReplay', 'entry-points/replay'),
      'vscode.html-custom-data.json': getVsCodeHtmlCustomData(manifest, {}),
      'vscode.css-custom-data.json': getVsCodeCssCustomData(manifest, {}),
    };
    mkdirSync(fromRoot('dist/types'), { recursive: true });
    for (const [name, text] of Object.entries(files))
      writeFileSync(fromRoot('dist/types', name), text);
  },
};
