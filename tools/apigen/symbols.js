import ts from "typescript";

const FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.OmitThisParameter;

/** What the type checker knows of the script API. */
export class Symbols {
  /** @param {ts.Program} program */
  constructor(program) {
    this.checker = program.getTypeChecker();
    const index = program.getSourceFiles().find(({ fileName }) => fileName.endsWith("/core/scripts/index.js"));
    this.index = required(index && this.checker.getSymbolAtLocation(index), "core's index");
    const host = this.checker.getAmbientModules().find(({ name }) => name === '"realmsmith/host"');
    this.host = required(host, "the host's module");
  }

  /** A module's functions and constants, by name.
   * @param {ts.Symbol} module */
  valuesOf(module) {
    return this.checker
      .getExportsOfModule(module)
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol))
      .filter((symbol) => symbol.flags & ts.SymbolFlags.Value)
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
  }

  /** @param {string} name */
  hostExport(name) {
    return required(this.checker.tryGetMemberInModuleExports(name, this.host), name);
  }

  /** Those of one of the host's interfaces. Going by its declaration takes in what core adds to it.
   * @param {string} name */
  membersOf(name) {
    return this.checker.getTypeAtLocation(required(this.hostExport(name).declarations?.[0], name)).getProperties();
  }

  /** @param {ts.Symbol} symbol */
  typeOf(symbol) {
    return this.checker.getNonNullableType(this.checker.getTypeOfSymbol(symbol));
  }

  /** None, unless it is a function.
   * @param {ts.Symbol} symbol */
  parametersOf(symbol) {
    return this.typeOf(symbol).getCallSignatures()[0]?.parameters ?? [];
  }

  /** The type that holds the handlers, for a function such as `creature`.
   * @param {ts.Symbol} symbol */
  declarationOf(symbol) {
    const parameter = this.parametersOf(symbol).find(({ name }) => name === "declaration");
    return parameter && this.typeOf(parameter);
  }

  /** @param {ts.Symbol} hook */
  eventOf(hook) {
    return this.checker.getTypeArguments(/** @type {ts.TypeReference} */ (this.typeOf(hook)))[0];
  }

  /** The names in a table of constants such as `Race`; none for anything else.
   * @param {ts.Symbol} symbol */
  constantsOf(symbol) {
    const type = this.typeOf(symbol);
    return /^[A-Z]/.test(symbol.name) && type.flags & ts.TypeFlags.Object
      ? type
          .getProperties()
          .map(({ name }) => name)
          .sort()
      : [];
  }

  /** @param {ts.Symbol} symbol */
  doc(symbol) {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.checker)).replace(/\s+/g, " ");
  }

  /** @param {ts.Type} type */
  text(type) {
    return this.checker.typeToString(type, undefined, FORMAT).replaceAll(" | undefined", "");
  }

  /** @param {ts.Symbol} symbol */
  property(symbol) {
    const type = this.text(this.checker.getTypeOfSymbol(symbol));
    // The types of `content` and `events` would fill the page.
    return type.length > 120 ? symbol.name : `${symbol.name}: ${type}`;
  }

  /** One for a property, and one for each overload of a function.
   * @param {ts.Symbol} symbol */
  signatures(symbol) {
    const calls = this.typeOf(symbol).getCallSignatures();
    if (calls.length === 0) return [this.property(symbol)];
    const texts = calls.map((call) => this.checker.signatureToString(call, undefined, FORMAT));
    return texts.map((text) => symbol.name + text.replace(/: void$| \| undefined/g, ""));
  }
}

/** @template T @param {T | undefined} value @param {string} what */
function required(value, what) {
  if (value === undefined) throw new Error(`${what} was not found`);
  return value;
}
