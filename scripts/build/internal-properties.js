import ts from 'typescript';

/** @typedef {(type: ts.Type | undefined) => void} TypeVisitor */

/** Calls that read an object's keys as text. */
const READS_KEYS = /^Object\.(keys|entries)$/;

/** The browser calls these on a custom element, but no type declares them. */
const CALLED_BY_BROWSER = /Callback$|^formAssociated$/;

/**
 * Every name that a file gives to a property.
 * @param {ts.Node} node
 * @param {Set<string>} names
 */
function addDeclaredNames(node, names) {
  const isMember =
    ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
  if (isMember && node.name && (ts.isIdentifier(node.name) || ts.isStringLiteral(node.name)))
    names.add(node.name.text);
  ts.forEachChild(node, (child) => addDeclaredNames(child, names));
}

/** @param {ts.Declaration} member */
const isHidden = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  ts.getNameOfDeclaration(member)?.kind === ts.SyntaxKind.PrivateIdentifier ||
  ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal');

/**
 * @param {ts.TypeChecker} checker
 * @param {(declaration: ts.Node) => boolean} isOurs
 * @param {Set<string>} kept
 * @returns {TypeVisitor} Keeps every name that can be reached from a value of a type.
 */
function deepKeeper(checker, isOurs, kept) {
  const seen = new Set();
  /** @type {TypeVisitor} */
  return function keep(type) {
    if (!type || seen.has(type)) return;
    seen.add(type);
    type.aliasTypeArguments?.forEach(keep);
    if (type.isUnionOrIntersection()) return type.types.forEach(keep);
    if (!(type.flags & ts.TypeFlags.Object)) return keep(checker.getBaseConstraintOfType(type));
    checker.getTypeArguments(/** @type {ts.TypeReference} */ (type))?.forEach(keep);
    for (const { type: value } of checker.getIndexInfosOfType(type)) keep(value);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      if (signature.declaration && !isOurs(signature.declaration)) continue;
      for (const parameter of signature.parameters) keep(checker.getTypeOfSymbol(parameter));
      keep(signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      const declaration = property.declarations?.[0];
      if (declaration && (!isOurs(declaration) || isHidden(declaration))) continue;
      kept.add(property.name);
      keep(checker.getTypeOfSymbol(property));
    }
  };
}

/**
 * The property names that nothing outside one bundle can see, and so are safe to shorten. A name is
 * one of them only if every use of it is: it is declared in our source, and is never
 * - part of a type of the platform or a library that we read, extend or pass a value as,
 * - reachable from an export of the `open` modules, or from an event's detail,
 * - written as a string or as a binding in a template, or
 * - a key of something that is untyped, indexed, listed or turned into JSON.
 * @param {ts.Program} program
 * @param {string[]} open Files whose exports are used by a host, or by another copy on the page.
 * @returns {string[]}
 */
export function internalProperties(program, open) {
  const checker = program.getTypeChecker();
  const isOurs = (/** @type {ts.Node} */ node) => !node.getSourceFile().isDeclarationFile;
  /** @type {Set<string>} */
  const declared = new Set();
  /** @type {Set<string>} */
  const kept = new Set();
  const keepDeep = deepKeeper(checker, isOurs, kept);

  /** @type {TypeVisitor} */
  const keepKeys = (type) => {
    const known = type && (checker.getBaseConstraintOfType(type) ?? type);
    if (known?.isUnion()) known.types.forEach(keepKeys);
    else for (const { name } of known?.getProperties() ?? []) kept.add(name);
  };
  /** @param {ts.ElementAccessExpression} access */
  const isList = ({ argumentExpression }) =>
    checker.getTypeAtLocation(argumentExpression).flags & ts.TypeFlags.NumberLike;
  /** @param {ts.Symbol | undefined} property */
  const isForeign = (property) => !property?.declarations?.every(isOurs);
  /** @param {ts.Node} owner @param {string} name */
  const keepIfForeign = (owner, name) => {
    const type = checker.getTypeAtLocation(owner).getNonNullableType();
    if (isForeign(checker.getApparentType(type).getProperty(name))) kept.add(name);
  };
  const met = new Set();
  /** @type {TypeVisitor} What the platform or a library may read of a value that it is given. */
  const keepForeignKeys = (type) => {
    if (!type || met.has(type)) return;
    met.add(type);
    if (type.isUnion()) return type.types.forEach(keepForeignKeys);
    if (checker.isArrayType(type)) return keepForeignKeys(type.getNumberIndexType());
    for (const { name } of type.getProperties().filter(isForeign)) kept.add(name);
  };

  /** @param {ts.Expression} value */
  const keepAsGiven = (value) => {
    const expected = checker.getContextualType(value)?.getNonNullableType();
    if (expected?.getStringIndexType()) keepKeys(checker.getTypeAtLocation(value));
    keepForeignKeys(expected);
  };

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    if (ts.isTemplateLiteralToken(node))
      for (const [name] of node.text.matchAll(/(?<=\s\.)\w+(?==)/g)) kept.add(name);
    else if (ts.isPropertyAccessExpression(node)) keepIfForeign(node.expression, node.name.text);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      keepIfForeign(node.parent, (node.propertyName ?? node.name).getText());
    else if (ts.isForInStatement(node) || (ts.isElementAccessExpression(node) && !isList(node)))
      keepKeys(checker.getTypeAtLocation(node.expression));
    else if (ts.isExpressionWithTypeArguments(node))
      keepForeignKeys(checker.getTypeAtLocation(node));
    else if (ts.isObjectLiteralExpression(node)) keepAsGiven(node);
    else if (ts.isCallOrNewExpression(node)) {
      const callee = node.expression.getText();
      for (const argument of node.arguments ?? []) {
        if (callee === 'JSON.stringify') keepDeep(checker.getTypeAtLocation(argument));
        else if (READS_KEYS.test(callee)) keepKeys(checker.getTypeAtLocation(argument));
        else keepAsGiven(argument);
      }
    }
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles().filter(isOurs)) {
    addDeclaredNames(file, declared);
    visit(file);
  }
  // A keyframe takes any CSS property, though its type names none.
  const style = checker.resolveName('CSSStyleDeclaration', undefined, ts.SymbolFlags.Type, false);
  keepKeys(style && checker.getDeclaredTypeOfSymbol(style));
  for (const path of open) {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${path} is not a module of the program.`);
    for (const exported of checker.getExportsOfModule(module)) {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      keepDeep(checker.getTypeOfSymbol(symbol));
      keepDeep(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  return [...declared].filter((name) => !kept.has(name) && !CALLED_BY_BROWSER.test(name)).sort();
}
