// Prints the names of the script API in the form of surface.txt, from the types that packs are given.
// `creature(2).onAggro(1)` is the first parameter of that hook, in the function's second parameter; `()` is a result.
import ts from "typescript";

const program = ts.createProgram(["scripts/types/realmsmith.d.ts"], { lib: ["lib.es2023.d.ts"], types: [] });
const checker = program.getTypeChecker();
const modules = checker.getAmbientModules().filter(({ name }) => name.startsWith('"realmsmith'));

/** @param {ts.Symbol} symbol */
const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

/** @param {ts.Symbol | undefined} symbol */
const isBuiltIn = (symbol) =>
  symbol?.declarations?.some((at) => program.isSourceFileDefaultLibrary(at.getSourceFile()));

/** @param {string} path @param {string[]} names */
const print = (path, names) => console.log(`script ${path}: ${names.join(" ")}`);

/** A type that has a public name is listed under it. Any other is listed wherever it is used, so its name is free.
 * @type {Set<ts.Type>} */
const named = new Set();

/** @param {string} path @param {ts.Type} type @param {ts.Type[]} around */
function list(path, type, around) {
  if (around.includes(type) || (around.length > 0 && named.has(type))) return;
  const inside = [...around, type];
  if (type.isStringLiteral()) print(path, [JSON.stringify(type.value).replaceAll(" ", "_")]);
  else if (type.isUnion()) for (const choice of type.types) list(path, choice, inside);
  else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) listObject(path, type, inside);
}

/** @param {string} path @param {ts.Type} type @param {ts.Type[]} around */
function listObject(path, type, around) {
  const reference = /** @type {ts.TypeReference} */ (type);
  // An array, a promise or a hook stands for what it holds.
  if (reference.target && reference.target !== type && reference.objectFlags & ts.ObjectFlags.Reference) {
    for (const held of checker.getTypeArguments(reference)) list(path, held, around);
    if (named.has(reference.target)) return;
  }
  if (checker.isTupleType(type)) return;
  for (const member of type.getProperties().filter((each) => !isBuiltIn(each) && !each.name.startsWith("__"))) {
    print(path, [member.name]);
    list(`${path}.${member.name}`, checker.getTypeOfSymbol(member), around);
  }
  for (const call of type.getCallSignatures()) {
    for (const [i, parameter] of call.parameters.entries()) {
      list(`${path}(${i + 1})`, checker.getTypeOfSymbol(parameter), around);
    }
    list(`${path}()`, call.getReturnType(), around);
  }
}

/** @type {[string, ts.Type][]} */
const roots = [];
for (const module of modules) {
  const from = module.name.slice(1, -1);
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = resolve(exported);
    const path = `${from} ${exported.name}`;
    print(from, [exported.name]);
    if (symbol.flags & ts.SymbolFlags.Value) roots.push([path, checker.getTypeOfSymbol(symbol)]);
    if (symbol.flags & ts.SymbolFlags.Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      named.add(type);
      roots.push([path, type]);
    }
  }
}
for (const [path, type] of roots) list(path, type, []);
