import { transformSync } from 'esbuild';
import ts from 'typescript';

/**
 * Takes out comments and spacing alone, which is safe on a fragment of a style sheet too.
 * @param {string} css
 */
const tightenCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/("[^"]*"|'[^']*')|\s*([{};,])\s*|(:)\s+|\s+/g, (_, quoted, mark, colon) => {
      return quoted ?? mark ?? colon ?? ' ';
    });

/** @param {string} css */
function minifyStyleSheet(css) {
  const { code, warnings } = transformSync(css, { loader: 'css', minify: true });
  return warnings.length ? tightenCss(css) : code.trim();
}

/**
 * White space between HTML elements can show, so each run keeps one space.
 * @param {string} markup
 */
const tightenHtml = (markup) => markup.replace(/\s*\n\s*>/g, '>').replace(/\s*\n\s*/g, ' ');

/**
 * Between SVG shapes it never shows.
 * @param {string} markup
 */
const tightenSvg = (markup) => tightenHtml(markup.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<)/g, ''));

/** Stands for each `${…}`, so that a literal is minified as one text. */
const HOLE = '\uE000';

/** @type {Record<string, (text: string) => string>} */
const MINIFIERS = {
  css: (text) => (text.includes(HOLE) ? tightenCss(text).trim() : minifyStyleSheet(text)),
  html: tightenHtml,
  svg: (text) => (text.includes('<text') ? tightenHtml(text) : tightenSvg(text)),
};

/**
 * @param {ts.TaggedTemplateExpression} literal
 * @returns {{ start: number, end: number, text: string }[]} New text for each of its fixed pieces.
 */
function editsFor({ tag, template }) {
  const minify = MINIFIERS[tag.getText()];
  if (!minify) return [];
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  const texts = minify(pieces.map((piece) => piece.text).join(HOLE)).split(HOLE);
  if (texts.length !== pieces.length)
    throw new Error(`A comment holds a value: ${template.getText()}`);
  return pieces.map((piece, index) => ({
    start: piece.getStart() + 1,
    end: piece.end - (index === pieces.length - 1 ? '`' : '${').length,
    text: (texts[index] ?? '').replace(/\\|`|\$\{/g, '\\$&'),
  }));
}

/**
 * Minifies the text of Lit's `css`, `html` and `svg` literals, which terser must leave alone.
 * @lit-labs/rollup-plugin-minify-html-literals saves no more, and throws on a `css` literal that
 * holds bare declarations or is built from others.
 * @param {string} code
 * @returns {string}
 */
export function minifyLiterals(code) {
  /** @type {ReturnType<typeof editsFor>} */
  const edits = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node)) edits.push(...editsFor(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true));
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}
