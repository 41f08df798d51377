import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot } from './root.js';

/**
 * Reads every English text from src/i18n. The doc comment above a key is its note for translators.
 * @returns {Map<string, { text: string, note: string }>}
 */
export function readSourceTexts() {
  const texts = new Map();

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isPropertyAssignment(node) && ts.isStringLiteralLike(node.initializer)) {
      const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
      const note = (ts.getTextOfJSDocComment(comment) ?? '').replace(/\s+/g, ' ');
      texts.set(/** @type {ts.StringLiteral} */ (node.name).text, {
        text: node.initializer.text,
        note,
      });
    }
    ts.forEachChild(node, visit);
  }

  // With the extension left out, the game's file is sorted before the replay's.
  const names = readdirSync(fromRoot('src/i18n')).flatMap(
    (file) => /^english[^.]*/.exec(file) ?? [],
  );
  for (const name of names.sort()) {
    const code = readFileSync(fromRoot(`src/i18n/${name}.ts`), 'utf8');
    visit(ts.createSourceFile(`${name}.ts`, code, ts.ScriptTarget.Latest, true));
  }
  return texts;
}
