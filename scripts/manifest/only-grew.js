import ts from 'typescript';

/** The baseline puts this before the type of a read-only member. */
const READ_ONLY = '(read-only) ';

/** @type {(text: string) => ts.TypeNode} */
function parseType(text) {
  const file = ts.createSourceFile('type.ts', `type T = ${text}`, ts.ScriptTarget.Latest, true);
  return /** @type {ts.TypeAliasDeclaration} */ (file.statements[0]).type;
}

/** @type {(type: ts.TypeNode | undefined) => (string | undefined)[]} */
const choicesOf = (type) =>
  type && ts.isUnionTypeNode(type) ? type.types.map((one) => one.getText()) : [type?.getText()];

/** @type {(before: ts.TypeNode | undefined, after: ts.TypeNode | undefined) => boolean} */
const keepsEveryChoice = (before, after) =>
  after?.getText() === 'unknown' ||
  choicesOf(before).every((choice) => choicesOf(after).includes(choice));

/**
 * Tells whether a public type changed without breaking its users. That is true of a function that
 * accepts more and returns the same, and of a union of keywords that has gained keywords.
 * @param {string} beforeText
 * @param {string} afterText
 * @returns {boolean}
 */
export function onlyGrew(beforeText, afterText) {
  if (beforeText.startsWith(READ_ONLY) && afterText.startsWith(READ_ONLY))
    return onlyGrew(beforeText.slice(READ_ONLY.length), afterText.slice(READ_ONLY.length));
  const [before, after] = [parseType(beforeText), parseType(afterText)];
  if (ts.isUnionTypeNode(before)) {
    const added = choicesOf(after).filter((choice) => !choicesOf(before).includes(choice));
    return keepsEveryChoice(before, after) && added.every((choice) => /^['"]/.test(choice ?? ''));
  }
  if (!ts.isFunctionTypeNode(before) || !ts.isFunctionTypeNode(after)) return false;
  return (
    before.type.getText() === after.type.getText() &&
    before.parameters.length <= after.parameters.length &&
    after.parameters.every(({ type, questionToken }, index) => {
      const old = before.parameters[index];
      if (!questionToken && (!old || old.questionToken)) return false;
      return !old || keepsEveryChoice(old.type, type);
    })
  );
}
