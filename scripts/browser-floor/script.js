import { transformSync } from 'esbuild';
import ts from 'typescript';
import { browsersWithout, describeGap, featureAt, FLOOR } from './floor.js';

const TARGETS = Object.entries(FLOOR).map(
  ([name, version]) => name.replace('safari_', '') + version,
);

/** All three browsers support `\p{…}`. esbuild disagrees because it also wants the newest Unicode. */
const UNICODE_PROPERTIES = { 'regexp-unicode-property-escapes': true };

/** The source checks that each of these exists before using it. */
const USED_WHERE_PRESENT = [
  'api.CSS.registerProperty_static',
  'api.Window.requestIdleCallback',
  'api.Window.cancelIdleCallback',
  'api.scheduler',
  'api.Scheduler.yield',
  'api.Navigator.userActivation',
  'api.UserActivation.hasBeenActive',
];

/**
 * @param {string} code
 * @returns {boolean} True if esbuild finds no syntax that it would rewrite for the oldest browsers.
 */
export const hasSyntaxWithinFloor = (code) =>
  transformSync(code, { target: TARGETS, supported: UNICODE_PROPERTIES }).code ===
  transformSync(code).code;

/**
 * @param {ts.Symbol} symbol Something that TypeScript's own libraries declare.
 * @param {string | undefined} receiver The type that it was read from.
 * @returns {string | undefined} Its feature in MDN's data.
 */
function featureOf({ name, declarations = [] }, receiver) {
  const owners = declarations.map((declaration) => {
    const owner = ts.findAncestor(
      declaration.parent,
      (node) =>
        ts.isInterfaceDeclaration(node) ||
        ts.isModuleDeclaration(node) ||
        ts.isVariableDeclaration(node),
    );
    return owner && ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (owner))?.getText();
  });
  return [...owners, ...(owners[0] && receiver ? [receiver] : [])]
    .map((owner) => owner?.replace(/^Readonly|Constructor$/g, ''))
    .flatMap((owner) =>
      owner
        ? [
            `api.${owner}.${name}`,
            `api.${owner}.${name}_static`,
            `javascript.builtins.${owner}.${name}`,
            `javascript.builtins.Intl.${owner}.${name}`,
          ]
        : [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`],
    )
    .find(featureAt);
}

/**
 * Uses the type checker to find the platform APIs that TypeScript files use.
 * @param {string[]} files
 * @param {ts.CompilerOptions} options
 * @returns {string[]} A line for each use that one of the oldest browsers lacks.
 */
export function apisBeyondFloor(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const gaps = new Set();

  /** @param {ts.Node} node */
  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    ts.forEachChild(node, visit);
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const home = symbol?.valueDeclaration?.getSourceFile();
    if (!symbol || !home || !program.isSourceFileDefaultLibrary(home)) return;
    const { parent } = node;
    const receiver = ts.isPropertyAccessExpression(parent)
      ? checker.getTypeAtLocation(parent.expression).getNonNullableType().getSymbol()?.name
      : undefined;
    const feature = featureOf(symbol, receiver);
    if (!feature || USED_WHERE_PRESENT.includes(feature)) return;
    const lacking = browsersWithout(feature);
    if (lacking.length)
      gaps.add(`${node.getSourceFile().fileName}: ${describeGap(feature, lacking)}`);
  }

  for (const file of files) visit(/** @type {ts.SourceFile} */ (program.getSourceFile(file)));
  return [...gaps];
}
