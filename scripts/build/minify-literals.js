import ts from 'typescript';

/** Stands for each `${…}`, so that a literal is minified as one text. */
const HOLE = '\uE000';

/** @type {[RegExp, string][]} Each is safe on a fragment of a style sheet too. */
const CSS_CUTS = [
  [/\s+/g, ' '],
  [/ ?([{};,/]|[<>]=?) ?/g, '$1'],
  [/([:(]) | (?=[)!])/g, '$1'],
  [/([\d)%\uE000]|\d[a-z]+) \* (?=[-\d(\uE000]|var|min|max)/g, '$1*'],
  [/(?<![\w.\uE000])0(?=\.\d)/g, ''],
  [/;\}/g, '}'],
];

/**
 * A parser cannot be used, as a literal may hold bare declarations, and holes anywhere.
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

/** An attribute's value that needs no quotes. */
const PLAIN_VALUE = /(?<=<[^<>]* [\w-]+=)"([\w-]+)"(?=[ >])/g;

/**
 * White space between HTML elements can show, so each run keeps one space, except beside a `div`.
 * @param {string} markup
 */
const tightenHtml = (markup) =>
  markup
    .replace(/\s*\n\s*>/g, '>')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ ?(<\/?div\b[^>]*>) ?/g, '$1')
    .replace(PLAIN_VALUE, '$1');

/**
 * Between SVG shapes it never shows.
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
 * Minifies the text of Lit's `css`, `html` and `svg` literals, which a script minifier must leave alone.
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
