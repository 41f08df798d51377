/*
 * A constructed style sheet belongs to one document. A shadow root that moves to another document
 * loses its sheets and cannot adopt them again. This map therefore keeps separate sheets for each
 * document.
 */

const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetFor(view: typeof window, cssText: string): CSSStyleSheet {
  const sheets = sheetsByDocument.get(view.document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(view.document, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    sheets.set(cssText, sheet);
  }
  return sheet;
}

/**
 * Gives a shadow root style sheets from its own document, in place of `replaced`, and returns them.
 * It does nothing inside a template, or in a simulated DOM that lacks adopted style sheets.
 */
export function adoptSheets(
  root: ShadowRoot,
  cssTexts: readonly string[],
  replaced: readonly CSSStyleSheet[],
): CSSStyleSheet[] {
  const view = root.ownerDocument.defaultView;
  if (!view || !root.adoptedStyleSheets) return [];
  const sheets = cssTexts.map((cssText) => sheetFor(view, cssText));
  const kept = root.adoptedStyleSheets.filter((sheet) => !replaced.includes(sheet));
  root.adoptedStyleSheets = [...sheets, ...kept];
  return sheets;
}
