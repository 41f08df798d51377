import ts from 'typescript';
import { fromRoot } from '../root.js';

const FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** Reads types from the TypeScript compiler. The manifest analyzer sees only syntax. */
export class TypeReader {
  /** @param {string[]} files */
  constructor(files) {
    const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, fromRoot());
    this.program = ts.createProgram(files, options);
    this.checker = this.program.getTypeChecker();
  }

  /**
   * @param {string} file
   * @returns {Map<string, ts.Symbol>} Each export by name, followed to where it is declared.
   */
  exportsOf(file) {
    const source = this.program.getSourceFile(file);
    const module = source && this.checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing, or is not a module.`);
    return new Map(
      this.checker.getExportsOfModule(module).map((symbol) => [symbol.name, this.resolve(symbol)]),
    );
  }

  /** @param {ts.Symbol} symbol */
  resolve(symbol) {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  /**
   * @param {ts.Symbol | undefined} owner A class or an interface.
   * @param {string} name
   * @returns {ts.Symbol | undefined}
   */
  member(owner, name) {
    return owner && this.checker.getDeclaredTypeOfSymbol(owner).getProperty(name);
  }

  /**
   * Prints a type. A union of keywords is expanded and sorted, because the compiler's order can vary.
   * @param {ts.Type} type
   * @param {boolean} [pastAlias] Prints what an alias stands for, in place of its name.
   * @returns {string}
   */
  print(type, pastAlias = false) {
    const format = pastAlias ? FORMAT | ts.TypeFormatFlags.InTypeAlias : FORMAT;
    const isKeywords = type.isUnion() && type.types.every((part) => part.flags & ts.TypeFlags.Unit);
    if (!isKeywords) return this.checker.typeToString(type, undefined, format);
    const parts = type.types.map((part) => this.checker.typeToString(part, undefined, FORMAT));
    const rank = (/** @type {string} */ text) => text.replace(/^(null|undefined)$/, '~$1');
    return parts
      .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
      .join(' | ')
      .replace('false | true', 'boolean');
  }

  /**
   * @param {ts.Symbol | undefined} field
   * @returns {string | undefined} Its initial value, if that is a known number or text.
   */
  constantOf(field) {
    const node = field?.valueDeclaration;
    const initial = node && ts.isPropertyDeclaration(node) && node.initializer;
    const type = initial && this.checker.getTypeAtLocation(initial);
    return type && type.isLiteral() ? this.print(type) : undefined;
  }

  /** @param {ts.Symbol} symbol */
  commentOf(symbol) {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
  }

  /**
   * @param {ts.Symbol} symbol A class, an interface or an alias.
   * @returns {ts.Symbol[]} The members that we declare, without those inherited from the platform.
   */
  ownMembers(symbol) {
    const type = this.checker.getDeclaredTypeOfSymbol(symbol);
    return type.isUnion() ? [] : type.getProperties().filter((member) => this.isOurs(member));
  }

  /**
   * @param {ts.Symbol} symbol
   * @returns {ts.Symbol[]} Our own types that its declaration mentions, except elements.
   */
  typesMentionedBy({ declarations = [] }) {
    const { Class, Interface, TypeAlias } = ts.SymbolFlags;
    /** @type {ts.Symbol[]} */
    const named = [];
    /** @param {ts.Node} node */
    const visit = (node) => {
      const symbol = ts.isIdentifier(node) && this.checker.getSymbolAtLocation(node);
      if (symbol) named.push(this.resolve(symbol));
      if (!ts.isBlock(node)) ts.forEachChild(node, visit);
    };
    declarations.forEach(visit);
    return named.filter(
      (symbol) =>
        symbol.flags & (Class | Interface | TypeAlias) &&
        this.isOurs(symbol) &&
        !this.isElement(symbol),
    );
  }

  /** @param {ts.Symbol} symbol */
  isOurs({ declarations = [] }) {
    return declarations.every((node) => !node.getSourceFile().fileName.includes('/node_modules/'));
  }

  /** @param {ts.Symbol} symbol */
  isElement(symbol) {
    return Boolean(symbol.flags & ts.SymbolFlags.Class && this.member(symbol, 'renderRoot'));
  }

  /** @param {ts.Symbol} symbol */
  typeOf(symbol) {
    return this.print(this.checker.getTypeOfSymbol(symbol));
  }

  /** @param {ts.Symbol} symbol A function. */
  signatureOf(symbol) {
    const [signature] = this.checker.getTypeOfSymbol(symbol).getCallSignatures();
    if (!signature) throw new Error(`${symbol.name} is not a function.`);
    return this.checker.signatureToString(signature, undefined, FORMAT);
  }
}
