import MagicString from 'magic-string';
import ts from 'typescript';

/** A placeholder for each `${…}`, so that a whole literal can be minified as one string. */
const HOLE = '\uE000';

/** @type {[RegExp, string][]} Replacements that are also safe on a fragment of a style sheet. */
const CSS_CUTS = [
  [/\s+/g, ' '],
  [/ ?([{};,/]|[<>]=?) ?/g, '$1'],
  [/([:(]) | (?=[)!])/g, '$1'],
  [/([\d)%\uE000]|\d[a-z]+) \* (?=[-\d(\uE000]|var|min|max)/g, '$1*'],
  [/(?<![\w.\uE000])0(?=\.\d)/g, ''],
  [/;\}/g, '}'],
];

/**
 * A CSS parser would not work here: a literal may hold bare declarations, and placeholders anywhere.
 * @param {string} css
 */
const tightenCss = (css) =>
  css
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/(\[[\w-]+[~^]?=)'([a-z][\w-]*)'\]/g, '$1$2]')
    .split(/("[^"]*"|'[^']*')/)
    .map((text, index) =>
      index % 2 ? text : CSS_CUTS.reduce((cut, [from, to]) => cut.replace(from, to), text),
    )
    .join('')
    .trim();

/** Matches an attribute value that needs no quotes. */
const PLAIN_VALUE = /(?<=<[^<>]* [\w-]+=)"([\w-]+)"(?=[ >])/g;

/**
 * White space between HTML elements can be visible, so one space is kept, except beside a `div`.
 * @param {string} markup
 */
const tightenHtml = (markup) =>
  markup
    .replace(/\s*\n\s*>/g, '>')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ ?(<\/?div\b[^>]*>) ?/g, '$1')
    .replace(PLAIN_VALUE, '$1');

/**
 * White space between SVG shapes is never visible, so all of it is removed.
 * @param {string} markup
 */
const tightenSvg = (markup) => tightenHtml(markup.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<)/g, ''));

/** @type {Record<string, (text: string) => string>} */
const MINIFIERS = {
  css: tightenCss,
  html: tightenHtml,
  svg: (text) => (text.includes('<text') ? tightenHtml(text) : tightenSvg(text)),
};

/**
 * @param {ts.TaggedTemplateExpression} literal
 * @returns {{ start: number, end: number, text: string }[]} New text for each static part of the literal.
 */
function editsFor({ tag, template }) {
  const minify = MINIFIERS[tag.getText()];
  if (!minify) return [];
  const pieces = ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  const texts = minify(pieces.map((piece) => piece.text).join(HOLE)).split(HOLE);
  if (texts.length !== pieces.length)
    throw new Error(`A CSS comment must not contain an expression: ${template.getText()}`);
  return pieces.map((piece, index) => ({
    start: piece.getStart() + 1,
    end: piece.end - (index === pieces.length - 1 ? '`' : '${').length,
    text: (texts[index] ?? '').replace(/\\|`|\$\{/g, '\\$&'),
  }));
}

/**
 * Minifies the text of Lit's `css`, `html` and `svg` literals, which a script minifier leaves alone.
 * We do not use @lit-labs/rollup-plugin-minify-html-literals, because it throws on a `css` literal
 * that holds bare declarations or is built from other literals.
 * @param {string} code
 */
export function minifyLiterals(code) {
  const edited = new MagicString(code);
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node)) {
      for (const { start, end, text } of editsFor(node))
        if (start < end) edited.update(start, end, text);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true));
  return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
}
